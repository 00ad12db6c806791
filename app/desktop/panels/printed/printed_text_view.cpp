#include "panels/printed/printed_text_view.h"

#include "look/parts.h"
#include "notation/ascii.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScrollBar>

namespace adoube {
namespace {

struct PrintedPhrase {
    TextSpan span;
    int ply = 0;
    const Doubt* doubt = nullptr;
};

/// Returns the phrases in the order of the text. When a book prints four columns, that is not the order of
/// the moves.
std::vector<PrintedPhrase> phrasesOf(const ScoreReading& reading) {
    std::vector<PrintedPhrase> phrases;
    phrases.reserve(reading.doubts.size() + reading.phrases.size());
    for (const Doubt& doubt : reading.doubts)
        phrases.push_back({doubt.span, doubt.ply, &doubt});
    for (int ply = 0; const TextSpan span : reading.phrases)
        phrases.push_back({span, ply++});
    std::erase_if(phrases, [](const PrintedPhrase& phrase) { return phrase.span.empty(); });
    std::ranges::stable_sort(phrases, {}, [](const PrintedPhrase& phrase) { return phrase.span.begin; });
    return phrases;
}

/// Returns the length in characters of the longest line that is set in columns, which is one where a wide gap
/// follows a move.
int widestColumnsOf(const PrintedScore& score) {
    const std::string_view text = score.text;
    std::size_t widest = 0;
    for (const TextSpan span : score.reading.phrases) {
        const std::string_view rest =
            ascii::trimmed(text.substr(span.begin, text.find('\n', span.end) - span.begin));
        if (rest.find("   ") != std::string_view::npos)
            widest = std::max(widest, span.begin - (text.rfind('\n', span.begin) + 1) + rest.size());
    }
    return static_cast<int>(widest);
}

/// Replaces the gaps between columns with tabs. `text` is a part of the score, so a gap at its start follows
/// a move. A deep indent stands for an empty White column.
QString withTabs(QString text) {
    static const QRegularExpression column(R"((^[^\s\d]*|\n {12}) {3,}(?=\S|$))");
    static const QRegularExpression slack(R"((?<=[\n ]) +| +(?=\t))");
    return text.replace(column, "\\1\t").remove(slack);
}

QTextCharFormat phraseFormat(const Doubt* doubt) {
    QTextCharFormat format;
    const bool isOpen = doubt != nullptr && !doubt->isSettled;
    format.setForeground(QApplication::palette().brush(isOpen ? QPalette::BrightText : QPalette::Text));
    if (doubt)
        format.setUnderlineStyle(isOpen ? QTextCharFormat::WaveUnderline : QTextCharFormat::DotLine);
    return format;
}

} // namespace

PrintedTextView::PrintedTextView(PrintedScoreCursor& score) : score_(score) {
    setAccessibleName(tr("The book's text"));
    setLook(this, Look::Plain);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumHeight(6 * grid);
    viewport()->setMouseTracking(true);
    document()->setDocumentMargin(grid);
    connect(&score, &PrintedScoreCursor::scoreChanged, this, &PrintedTextView::rebuild);
    connect(&score, &PrintedScoreCursor::plyChanged, this, &PrintedTextView::markCurrent);
}

void PrintedTextView::rebuild() {
    if (!score_.score())
        return;
    const PrintedScore& score = *score_.score();
    // The book's columns are aligned with spaces, so they need a fixed-width font. If they do not fit, the
    // text is reflowed with a tab between them.
    QTextCharFormat baseFormat;
    QFont face = scaledFont(font(), 0.85);
    face.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "monospace"});
    printedWidth_ = widestColumnsOf(score) * QFontMetrics(face).horizontalAdvance('0') + 2 * grid;
    isReflowed_ = printedWidth_ > viewport()->width();
    baseFormat.setFont(isReflowed_ ? scaledFont(font(), 0.9) : face);
    baseFormat.setForeground(QApplication::palette().placeholderText());
    QTextBlockFormat lines;
    lines.setLineHeight(118, QTextBlockFormat::ProportionalHeight);

    links_.clear();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(lines);
    std::size_t done = 0;
    const auto insertUpTo = [&](std::size_t end, const QTextCharFormat& own) {
        QTextCharFormat format = baseFormat;
        format.merge(own);
        const std::string_view part = TextSpan{std::exchange(done, end), end}.of(score.text);
        cursor.insertText(isReflowed_ ? withTabs(QString::fromUtf8(part)) : QString::fromUtf8(part), format);
    };
    for (const PrintedPhrase& phrase : phrasesOf(score.reading)) {
        if (phrase.span.begin < done)
            continue;
        insertUpTo(phrase.span.begin, {});
        const int start = cursor.position();
        insertUpTo(phrase.span.end, phraseFormat(phrase.doubt));
        links_.try_emplace(phrase.ply, Link{start, cursor.position()});
    }
    insertUpTo(score.text.size(), {});
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void PrintedTextView::markCurrent() {
    const auto ply = score_.ply();
    const auto link = ply ? links_.find(*ply) : links_.end();
    if (link == links_.end()) {
        setExtraSelections({});
        return;
    }
    ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(link->second.start);
    mark.cursor.setPosition(link->second.end, QTextCursor::KeepAnchor);
    mark.format.setBackground(QApplication::palette().highlight());
    mark.format.setForeground(QApplication::palette().highlightedText());
    setExtraSelections({mark});

    const int height = viewport()->height();
    const int level = phraseRect(*ply).center().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + level -
                                  std::clamp(level, height / 6, height * 2 / 3));
}

QRect PrintedTextView::phraseRect(int ply) const {
    const auto link = links_.find(ply);
    if (link == links_.end())
        return {};
    QTextCursor cursor(document());
    cursor.setPosition(link->second.start);
    return cursorRect(cursor).adjusted(0, 0, grid, 0);
}

std::optional<int> PrintedTextView::plyAt(QPoint point) const {
    const int hit =
        document()->documentLayout()->hitTest(point + QPoint(0, verticalScrollBar()->value()), Qt::ExactHit);
    const auto found = std::ranges::find_if(
        links_, [hit](const auto& entry) { return entry.second.start <= hit && hit < entry.second.end; });
    return found == links_.end() ? std::nullopt : std::optional(found->first);
}

void PrintedTextView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !links_.empty()) {
        // The text's formats still hold the old theme's colours.
        rebuild();
        markCurrent();
    }
}

void PrintedTextView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    setTabStopDistance(viewport()->width() / 2.0 - grid);
    if (isReflowed_ != (printedWidth_ > viewport()->width()))
        rebuild();
    markCurrent();
}

void PrintedTextView::mousePressEvent(QMouseEvent* event) {
    if (const auto ply = plyAt(event->pos()))
        score_.goToPly(*ply);
}

void PrintedTextView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(plyAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace adoube

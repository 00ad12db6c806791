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

/// In the order of the text, which in four columns is not that of the game.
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

/// In letters, of the lines on which a wide gap follows a move.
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

/// A gap at the start of the text follows a move, and a deep indent stands for White's column.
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

PrintedTextView::PrintedTextView(OpenScore& score) : score_(score) {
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
    connect(&score, &OpenScore::reread, this, &PrintedTextView::rebuild);
    connect(&score, &OpenScore::moved, this, &PrintedTextView::markCurrent);
}

void PrintedTextView::rebuild() {
    if (!score_.score())
        return;
    const PrintedScore& score = *score_.score();
    // The columns are set with spaces, so every letter needs the same width. Where they do not fit, the
    // page is reset with a tab between them.
    QTextCharFormat typewriter;
    QFont face = scaledFont(font(), 0.85);
    face.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "monospace"});
    printedWidth_ = widestColumnsOf(score) * QFontMetrics(face).horizontalAdvance('0') + 2 * grid;
    isReset_ = printedWidth_ > viewport()->width();
    typewriter.setFont(isReset_ ? scaledFont(font(), 0.9) : face);
    typewriter.setForeground(QApplication::palette().placeholderText());
    QTextBlockFormat lines;
    lines.setLineHeight(118, QTextBlockFormat::ProportionalHeight);

    links_.clear();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(lines);
    std::size_t done = 0;
    const auto insertUpTo = [&](std::size_t end, const QTextCharFormat& own) {
        QTextCharFormat format = typewriter;
        format.merge(own);
        const std::string_view part = TextSpan{std::exchange(done, end), end}.of(score.text);
        cursor.insertText(isReset_ ? withTabs(QString::fromUtf8(part)) : QString::fromUtf8(part), format);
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
        rebuild(); // the text holds the old theme's colours
        markCurrent();
    }
}

void PrintedTextView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    setTabStopDistance(viewport()->width() / 2.0 - grid);
    if (isReset_ != (printedWidth_ > viewport()->width()))
        rebuild();
    markCurrent();
}

void PrintedTextView::mousePressEvent(QMouseEvent* event) {
    if (const auto ply = plyAt(event->pos()))
        score_.visit(*ply);
}

void PrintedTextView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(plyAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace adoube

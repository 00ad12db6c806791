#include "moves/moves_view.h"

#include "look/parts.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace adoube {
namespace {

constexpr int firstColumnX = 6 * grid;
constexpr int deepestIndent = 5;
constexpr qreal mainLineScale = 1.1;

QLatin1String separatorBefore(const MoveRow& row, const MoveToken& token) {
    if (row.kind == MoveRow::Kind::Pair || row.kind == MoveRow::Kind::Sentence)
        return QLatin1String("\t");
    return QLatin1String(&token == &row.tokens.front() ? "" : " ");
}

QString shownText(const MoveRow& row, const MoveToken& token) {
    // A word joiner keeps O-O or P-K4 on one line.
    if (token.kind == MoveToken::Kind::Move && row.kind != MoveRow::Kind::Pair)
        return QString(token.text).replace("-", "-\u2060");
    // These characters would begin a new block, and each row must stay one block.
    QString text = token.text;
    for (const char16_t separator : {u'\r', u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(QChar(separator), ' ');
    return text;
}

} // namespace

MovesView::MovesView(Document& document, const Settings& settings)
    : gameDocument_(document), settings_(settings) {
    setAccessibleName(tr("Moves"));
    setLook(this, Look::Plain);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(10 * grid);
    viewport()->setMouseTracking(true);
    makeOpaque(*this);
    // The list changes its height whenever the moves at a branch are offered, and need not be painted again
    // then.
    viewport()->setAttribute(Qt::WA_StaticContents);
    QTextEdit::document()->setDocumentMargin(grid);
    connect(&document, &Document::gameSelected, this, [this] { folded_.clear(); });
    connect(&document, &Document::gameChanged, this, &MovesView::rebuild);
    connect(&document, &Document::cursorMoved, this, &MovesView::followCursor);
    connect(&settings, &Settings::notationChanged, this, [this] {
        rebuild();
        scrollToCursor();
    });
    rebuild();
}

QRect MovesView::moveRect(NodeId id) const {
    const auto found = moveSpans_.find(id);
    if (found == moveSpans_.end())
        return {};
    QRect rect;
    for (const Fragment& fragment : fragmentsOf(found->second))
        rect |= fragment.cell;
    return rect;
}

void MovesView::toggleFold() {
    if (const auto variation = gameDocument_.game().variationStart(gameDocument_.cursor()))
        toggleFoldAt(*variation);
}

void MovesView::foldAll() {
    const Game& game = gameDocument_.game();
    for (const NodeId id : game.mainLine()) {
        const auto variations = game.children(game.parent(id)).subspan(1);
        folded_.insert(variations.begin(), variations.end());
    }
    rebuild();
}

void MovesView::unfoldAll() {
    folded_.clear();
    rebuild();
}

void MovesView::toggleFoldAt(NodeId variation) {
    if (folded_.erase(variation) == 0)
        folded_.insert(variation);
    rebuild();
}

void MovesView::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    std::vector<MoveRow> rows =
        rowsOf(gameDocument_.game(), settings_.notation(), LongComments::CutShort, folded_);
    if (const int width = columnWidthFor(rows); std::exchange(columnWidth_, width) != width)
        rows_.clear();
    const auto sameAtStart = static_cast<int>(std::ranges::mismatch(rows_, rows).in2 - rows.begin());
    // The first text block can be neither removed nor moved down, so it never counts among the unchanged rows
    // at the end.
    const auto mayMatch = std::min(std::ssize(rows_), std::ssize(rows)) - std::max(sameAtStart, 1);
    int sameAtEnd = 0;
    while (sameAtEnd < mayMatch && rows_.rbegin()[sameAtEnd] == rows.rbegin()[sameAtEnd])
        ++sameAtEnd;
    rows_ = std::move(rows);
    // The spans are updated first, because new text can add a scroll bar, which causes a resize that uses
    // them.
    findSpans();
    replaceRows(sameAtStart, document()->blockCount() - sameAtEnd,
                {rows_.begin() + sameAtStart, rows_.end() - sameAtEnd});
    verticalScrollBar()->setValue(scrolled);
    viewport()->update();
}

void MovesView::restyle() {
    rows_.clear();
    rebuild();
}

void MovesView::replaceRows(int first, int end, std::span<const MoveRow> rows) {
    const auto endOfBlock = [this](int number) {
        const QTextBlock block = document()->findBlockByNumber(number);
        return block.position() + block.length() - 1;
    };
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    // Each block is removed with the line break before it. The first block has none, so it is emptied and
    // reused.
    cursor.setPosition(first > 0 ? endOfBlock(first - 1) : 0);
    cursor.setPosition(endOfBlock(end - 1), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    for (const MoveRow& row : rows) {
        if (first == 0 && &row == &rows.front())
            cursor.setBlockFormat(formatOf(row));
        else
            cursor.insertBlock(formatOf(row));
        for (const MoveToken& token : row.tokens)
            cursor.insertText(separatorBefore(row, token) + shownText(row, token), formatOf(row, token));
    }
    cursor.endEditBlock();
}

void MovesView::findSpans() {
    spans_.clear();
    moveSpans_.clear();
    int position = 0;
    for (const MoveRow& row : rows_) {
        for (const MoveToken& token : row.tokens) {
            const int start = position + static_cast<int>(separatorBefore(row, token).size());
            position = start + static_cast<int>(shownText(row, token).size());
            spans_.push_back({start, position, token.kind, token.node, row.kind == MoveRow::Kind::Pair});
            if (token.kind == MoveToken::Kind::Move)
                moveSpans_[token.node] = spans_.back();
        }
        ++position;
    }
}

QTextBlockFormat MovesView::formatOf(const MoveRow& row) const {
    QTextBlockFormat format;
    format.setTopMargin(1.25 * grid);
    format.setBottomMargin(grid);
    switch (row.kind) {
    case MoveRow::Kind::Pair:
        format.setNonBreakableLines(true);
        format.setTabPositions({{firstColumnX - 2.5 * grid, QTextOption::RightTab},
                                {firstColumnX, QTextOption::LeftTab},
                                {static_cast<qreal>(firstColumnX + columnWidth_), QTextOption::LeftTab}});
        break;
    case MoveRow::Kind::Sentence:
        format.setLeftMargin(firstColumnX);
        format.setTextIndent(-firstColumnX);
        format.setTabPositions(
            {{firstColumnX - 1.5 * grid, QTextOption::RightTab}, {firstColumnX, QTextOption::LeftTab}});
        break;
    case MoveRow::Kind::Result: format.setLeftMargin(firstColumnX); break;
    case MoveRow::Kind::Comment:
        format.setLeftMargin(row.tokens.front().node == NodeId::Root ? 0 : firstColumnX);
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        break;
    case MoveRow::Kind::Variation:
        format.setLeftMargin(firstColumnX + 2 * grid * (std::min(row.depth, deepestIndent) - 1));
        format.setTextIndent(
            row.tokens.front().kind == MoveToken::Kind::Fold ? -fontMetrics().horizontalAdvance("▾ ") : 0);
        format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(grid / 2.0);
        format.setBottomMargin(grid / 2.0);
        break;
    }
    return format;
}

QTextCharFormat MovesView::formatOf(const MoveRow& row, const MoveToken& token) const {
    const bool strong = token.kind == MoveToken::Kind::Move || token.kind == MoveToken::Kind::Result;
    QTextCharFormat format;
    format.setForeground(QApplication::palette().brush(strong ? QPalette::Text : QPalette::PlaceholderText));
    if (strong && row.depth == 0) {
        format.setFontWeight(QFont::Medium);
        format.setFontPointSize(font().pointSizeF() * mainLineScale);
    }
    return format;
}

int MovesView::columnWidthFor(const std::vector<MoveRow>& rows) const {
    // This sample is as wide as nearly any algebraic move, so the columns do not shift during a game.
    QString longest = "Qa1xd4+!! +";
    for (const MoveRow& row : rows) {
        for (const MoveToken& token : row.tokens) {
            if (row.kind == MoveRow::Kind::Pair && token.text.size() > longest.size())
                longest = token.text;
        }
    }
    return QFontMetrics(scaledFont(font(), mainLineScale, QFont::Medium)).horizontalAdvance(longest) +
           3 * grid;
}

std::vector<MovesView::Fragment> MovesView::fragmentsOf(const Span& span) const {
    std::vector<Fragment> fragments;
    QTextCursor cursor(document());
    for (int start = span.start; start < span.end; start = cursor.position()) {
        cursor.setPosition(start);
        const QRect caret = cursorRect(cursor);
        const int offset = cursor.block().position();
        const QTextLine line = cursor.block().layout()->lineForTextPosition(start - offset);
        if (!line.isValid())
            break;
        const int lineEnd = offset + line.textStart() + line.textLength();
        cursor.setPosition(std::clamp(lineEnd, start + 1, span.end), QTextCursor::KeepAnchor);
        const int width = qRound(line.cursorToX(cursor.position() - offset) - line.cursorToX(start - offset));
        const QRect cell = span.inColumn ? QRect(caret.left() - grid, caret.top() - grid / 2,
                                                 columnWidth_ - grid, caret.height() + grid)
                                         : caret.adjusted(-3, -1, width + 2, 1);
        fragments.push_back({cell, caret.topLeft() + QPointF(0, line.ascent()), cursor.selectedText()});
    }
    return fragments;
}

const MovesView::Span* MovesView::spanAt(QPoint point) const {
    // The nearest character may belong to the token on either side of the one whose cell was hit.
    const auto nearest =
        std::ranges::lower_bound(spans_, cursorForPosition(point).position(), {}, &Span::end) -
        spans_.begin();
    for (auto i = std::max<std::ptrdiff_t>(0, nearest - 1); i <= nearest + 1 && i < std::ssize(spans_); ++i) {
        const Span& span = spans_[static_cast<std::size_t>(i)];
        if ((span.kind == MoveToken::Kind::Move || span.kind == MoveToken::Kind::Fold) &&
            std::ranges::any_of(fragmentsOf(span),
                                [point](const Fragment& part) { return part.cell.contains(point); }))
            return &span;
    }
    return nullptr;
}

void MovesView::followCursor() {
    if (!moveSpans_.contains(gameDocument_.cursor()) && gameDocument_.cursor() != NodeId::Root) {
        for (const NodeId id : gameDocument_.game().pathTo(gameDocument_.cursor()))
            folded_.erase(id);
        rebuild();
    }
    scrollToCursor();
    for (const NodeId id : {std::exchange(highlighted_, gameDocument_.cursor()), gameDocument_.cursor()})
        viewport()->update(moveRect(id));
}

void MovesView::scrollToCursor() {
    QScrollBar* bar = verticalScrollBar();
    const QRect rect = moveRect(gameDocument_.cursor());
    // The move is kept in the upper half of the view, to leave room for the comment that follows it.
    const int height = viewport()->height();
    if (rect.isNull())
        bar->setValue(0);
    else if (rect.top() < height / 6 || rect.bottom() > height / 2)
        bar->setValue(bar->value() +
                      (rect.top() < height / 6 ? rect.top() - height / 6 : rect.bottom() - height / 2));
}

void MovesView::paintEvent(QPaintEvent* event) {
    // QTextEdit would draw all the text between the current move and the rows that have scrolled into view.
    for (const QRect& rect : event->region()) {
        QPaintEvent part(rect);
        QTextEdit::paintEvent(&part);
    }
    const auto current = moveSpans_.find(gameDocument_.cursor());
    if (current == moveSpans_.end())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(current->second.end);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QApplication::palette().highlight());
    painter.setFont(cursor.charFormat().font().resolve(font()));
    for (const Fragment& fragment : fragmentsOf(current->second)) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(fragment.cell, 5, 5);
        painter.setPen(QApplication::palette().highlightedText().color());
        painter.drawText(fragment.baseline, fragment.text);
    }
}

void MovesView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    scrollToCursor();
}

void MovesView::showEvent(QShowEvent* event) {
    // When it is first shown, QTextEdit scrolls to its own cursor, which is at the end of the text.
    QTextEdit::showEvent(event);
    scrollToCursor();
}

void MovesView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !spans_.empty())
        restyle();
}

void MovesView::mousePressEvent(QMouseEvent* event) {
    const Span* span = spanAt(event->pos());
    if (span && span->kind == MoveToken::Kind::Fold)
        toggleFoldAt(span->node);
    else if (span)
        gameDocument_.goTo(span->node);
}

void MovesView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(spanAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MovesView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace adoube

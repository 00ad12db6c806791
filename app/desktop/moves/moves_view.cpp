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

} // namespace

MovesView::MovesView(Document& document, const Settings& settings) : games_(document), settings_(settings) {
    setAccessibleName(tr("Moves"));
    setLook(this, Look::Plain);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(10 * grid);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // so that scrolling copies pixels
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
    if (const auto variation = games_.game().variationStart(games_.cursor()))
        toggleFoldAt(*variation);
}

void MovesView::foldAll() {
    const Game& game = games_.game();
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
    spans_.clear();
    moveSpans_.clear();
    const auto rows = rowsOf(games_.game(), settings_.notation(), LongComments::CutShort, folded_);
    columnWidth_ = columnWidthFor(rows);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    for (const MoveRow& row : rows)
        insertRow(cursor, row);
    cursor.endEditBlock();
    verticalScrollBar()->setValue(scrolled);
    viewport()->update();
}

void MovesView::insertRow(QTextCursor& cursor, const MoveRow& row) {
    if (spans_.empty())
        cursor.setBlockFormat(formatOf(row));
    else
        cursor.insertBlock(formatOf(row));
    const bool inColumns = row.kind == MoveRow::Kind::Pair;
    const bool tabbed = inColumns || row.kind == MoveRow::Kind::Sentence;
    for (const MoveToken& token : row.tokens) {
        const QTextCharFormat format = formatOf(row, token);
        if (tabbed || &token != &row.tokens.front())
            cursor.insertText(tabbed ? "\t" : " ", format);
        const int start = cursor.position();
        // A word joiner keeps O-O or P-K4 on one line.
        cursor.insertText(token.kind == MoveToken::Kind::Move && !inColumns
                              ? QString(token.text).replace("-", "-\u2060")
                              : token.text,
                          format);
        spans_.push_back({start, cursor.position(), token.kind, token.node, inColumns});
        if (token.kind == MoveToken::Kind::Move)
            moveSpans_[token.node] = spans_.back();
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
    // Room for nearly any algebraic move, so that the columns stay put during a game.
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
    if (!moveSpans_.contains(games_.cursor()) && games_.cursor() != NodeId::Root) {
        for (const NodeId id : games_.game().pathTo(games_.cursor()))
            folded_.erase(id);
        rebuild();
    }
    scrollToCursor();
    for (const NodeId id : {std::exchange(highlighted_, games_.cursor()), games_.cursor()})
        viewport()->update(moveRect(id));
}

void MovesView::scrollToCursor() {
    QScrollBar* bar = verticalScrollBar();
    const QRect rect = moveRect(games_.cursor());
    // Room below, because a move's note follows it.
    const int height = viewport()->height();
    if (rect.isNull())
        bar->setValue(0);
    else if (rect.top() < height / 6 || rect.bottom() > height / 2)
        bar->setValue(bar->value() +
                      (rect.top() < height / 6 ? rect.top() - height / 6 : rect.bottom() - height / 2));
}

void MovesView::paintEvent(QPaintEvent* event) {
    for (const QRect& rect : event->region())
        QPainter(viewport()).fillRect(rect, QApplication::palette().base());
    QTextEdit::paintEvent(event);
    const auto current = moveSpans_.find(games_.cursor());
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

void MovesView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !spans_.empty())
        rebuild(); // the text holds the old theme's colours
}

void MovesView::mousePressEvent(QMouseEvent* event) {
    const Span* span = spanAt(event->pos());
    if (span && span->kind == MoveToken::Kind::Fold)
        toggleFoldAt(span->node);
    else if (span)
        games_.goTo(span->node);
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

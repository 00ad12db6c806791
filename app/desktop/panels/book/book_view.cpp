#include "panels/book/book_view.h"

#include "drawing/scenes.h"
#include "look/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace adoube {
namespace {

constexpr int bookDiagramSide = 30 * grid;

std::vector<std::size_t> breaksOf(const Book& book) {
    constexpr std::size_t fewestBytes = 30'000;
    std::vector<std::size_t> breaks{0};
    for (std::size_t index = 1; index < book.blocks.size(); ++index) {
        const std::size_t bytes = book.blocks[index].span.begin - book.blocks[breaks.back()].span.begin;
        const bool beginsSection = book.blocks[index].kind == BookBlock::Kind::Heading &&
                                   book.blocks[index - 1].kind != BookBlock::Kind::Heading;
        if (bytes >= (beginsSection ? 1 : 3) * fewestBytes)
            breaks.push_back(index);
    }
    breaks.push_back(book.blocks.size());
    return breaks;
}

QTextCursor cursorOver(const QTextBlock& block, PrintItem::Span span) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + span.start);
    cursor.setPosition(block.position() + span.start + span.length, QTextCursor::KeepAnchor);
    return cursor;
}

QTextBlockFormat bookBlockFormat(Qt::Alignment alignment, int spaceAbove) {
    QTextBlockFormat format;
    format.setAlignment(alignment);
    format.setTopMargin(spaceAbove);
    format.setBottomMargin(grid);
    return format;
}

} // namespace

BookView::BookView(Pictures pictures) : pictures_(std::move(pictures)) {
    setObjectName("bookText");
    setAccessibleName(tr("The book's text"));
    setLook(this, Look::Plain);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Tab would otherwise visit each of some thousand moves, which Left and Right reach anyway.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    setFocusPolicy(Qt::StrongFocus);
    document()->setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this, &BookView::follow);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &BookView::scrolled);
}

void BookView::showBook(std::shared_ptr<const ShownBook> book, std::size_t block) {
    book_ = std::move(book);
    breaks_ = breaksOf(book_->book);
    end_ = 0;
    markedMove_.reset();
    scrollToBlock(std::min(block, blocks().size() - 1));
}

void BookView::setMoves(BookMoves moves) {
    moves_ = moves;
    rebuildInPlace();
}

void BookView::setPictures(Pictures pictures) {
    pictures_ = std::move(pictures);
    rebuildInPlace();
}

std::size_t BookView::topBlock() const {
    if (!book_)
        return 0;
    if (topWhenShown_)
        return *topWhenShown_;
    const auto number = static_cast<std::size_t>(
        std::max(1, cursorForPosition({viewport()->width() / 2, 2 * grid}).blockNumber()));
    return std::min(first_ + number, end_) - 1;
}

void BookView::scrollToBlock(std::size_t block) {
    if (!isVisible() || topWhenShown_)
        topWhenShown_ = block;
    include(block);
    const qreal top = document()->documentLayout()->blockBoundingRect(textBlockOf(block)).top();
    verticalScrollBar()->setValue(block == first_ ? 0 : qRound(top) - grid);
    emit scrolled();
}

void BookView::mark(std::size_t block, PrintItem::Span span) {
    include(block);
    ExtraSelection selection{cursorOver(textBlockOf(block), span), {}};
    selection.format.setBackground(QApplication::palette().highlight());
    selection.format.setForeground(QApplication::palette().highlightedText());
    setExtraSelections({selection});
    if (const QRect place = cursorRect(selection.cursor);
        place.top() < 0 || place.bottom() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + place.top() - viewport()->height() / 3);
    emit scrolled();
}

void BookView::markMove(std::optional<std::size_t> move) {
    markedMove_ = move;
    setExtraSelections({});
    if (!move)
        return;
    const Book& book = book_->book;
    const auto block = static_cast<std::size_t>(
        std::ranges::upper_bound(book.blocks, book.moves[*move].span.begin, {},
                                 [](const BookBlock& each) { return each.span.begin; }) -
        book.blocks.begin() - 1);
    const std::vector<ShownBlock::Link>& links = blocks()[block].links;
    if (const auto link = std::ranges::find(links, *move, &ShownBlock::Link::move); link != links.end())
        mark(block, link->span);
}

QVariant BookView::loadResource(int /*type*/, const QUrl& name) {
    const Board& board = *book_->book.diagrams.at(name.path().toULongLong()).board;
    return roundedPixmap(pictures_.diagram(sceneOf(board)), {bookDiagramSide, bookDiagramSide},
                         devicePixelRatioF());
}

void BookView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &BookView::rebuildInPlace, Qt::QueuedConnection);
}

void BookView::resizeEvent(QResizeEvent* event) {
    const std::size_t top = topBlock();
    // A line of more than about 80 letters is hard to read.
    const int margin = std::max(0, (width() - 86 * grid) / 2);
    setViewportMargins(margin, 0, margin, 0);
    QTextBrowser::resizeEvent(event);
    if (book_ && event->size().width() != event->oldSize().width())
        scrollToBlock(top);
}

void BookView::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    // QTextEdit scrolls to its cursor when it is first shown.
    if (const auto top = std::exchange(topWhenShown_, std::nullopt))
        scrollToBlock(*top);
}

void BookView::keyPressEvent(QKeyEvent* event) {
    const QScrollBar& bar = *verticalScrollBar();
    const bool goesOn = event->key() == Qt::Key_PageDown || event->key() == Qt::Key_Space;
    if (book_ && goesOn && bar.value() == bar.maximum() && end_ < blocks().size())
        follow(QUrl("next:"));
    else if (event->key() == Qt::Key_PageUp && bar.value() == 0 && first_ > 0)
        follow(QUrl("previous:"));
    else
        QTextBrowser::keyPressEvent(event);
}

void BookView::include(std::size_t block) {
    if (block >= first_ && block < end_)
        return;
    const auto next = std::ranges::upper_bound(breaks_, block);
    first_ = *std::prev(next);
    end_ = *next;
    rebuild();
}

void BookView::rebuild() {
    setExtraSelections({});
    clear();
    QFont font = scaledFont(QApplication::font(), 1.2);
    font.setFamilies({"P052", "Palatino Linotype", "Palatino", "Noto Serif", "Georgia", "DejaVu Serif"});
    document()->setDefaultFont(font);
    document()->setDocumentMargin(2 * grid);
    setTabStopDistance(QFontMetrics(font).horizontalAdvance('0') * 18);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(bookBlockFormat(Qt::AlignHCenter, 0));
    if (first_ > 0)
        cursor.insertText(tr("The pages before"), linkFormat("previous:"));
    for (std::size_t index = first_; index < end_; ++index)
        addBlock(cursor, index);
    cursor.insertBlock(bookBlockFormat(Qt::AlignHCenter, 3 * grid), {});
    if (end_ < blocks().size())
        cursor.insertText(tr("Read on"), linkFormat("next:"));
    cursor.endEditBlock();
    // The scroll bar needs the whole height at once, which Qt would otherwise work out bit by bit.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    verticalScrollBar()->setMaximum(std::max(0, qRound(document()->size().height()) - viewport()->height()));
}

void BookView::rebuildInPlace() {
    if (!book_)
        return;
    const std::size_t top = topBlock();
    rebuild();
    markMove(markedMove_);
    scrollToBlock(top);
}

void BookView::addBlock(QTextCursor& cursor, std::size_t index) const {
    using enum BookBlock::Kind;
    const BookBlock& block = book_->book.blocks[index];
    const ShownBlock& shown = blocks()[index];
    const bool isText = block.kind == Paragraph || block.kind == Lines;
    QTextBlockFormat format = bookBlockFormat(isText ? Qt::AlignLeft : Qt::AlignHCenter,
                                              block.kind == Heading ? 3 * grid : grid / 2);
    if (isText)
        format.setLineHeight(1.45 * QFontInfo(document()->defaultFont()).pixelSize(),
                             QTextBlockFormat::MinimumHeight);
    format.setLeftMargin(block.kind == Lines ? 3 * grid : 0);
    QTextCharFormat letters;
    letters.setFontWeight(block.kind == Heading ? QFont::Bold : QFont::Normal);
    letters.setFontItalic(block.kind == Caption);
    cursor.insertBlock(format, letters);
    if (block.kind == Diagram) {
        addDiagram(cursor, block.diagram);
        return;
    }
    cursor.insertText(shown.text, letters);
    QTextCharFormat italics;
    italics.setFontItalic(true);
    for (const PrintItem::Span span : shown.italics)
        cursorOver(cursor.block(), span).mergeCharFormat(italics);
    for (const auto& [span, number] : shown.links) {
        const BookMove& move = book_->book.moves[number];
        QTextCharFormat link = linkFormat(QString("move:%1").arg(number));
        if (!book_->book.games[move.at.game].variationStart(move.at.node))
            link.setFontWeight(QFont::Bold);
        if (move.isDoubtful)
            link.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        cursorOver(cursor.block(), span).mergeCharFormat(link);
    }
}

void BookView::addDiagram(QTextCursor& cursor, std::size_t diagram) const {
    const QTextCharFormat link = linkFormat(QString("diagram:%1").arg(diagram));
    if (!book_->book.diagrams[diagram].board) {
        cursor.insertText(tr("The picture is missing. Set up its position…"), link);
        return;
    }
    QTextImageFormat image;
    image.merge(link);
    image.setObjectType(QTextFormat::ImageObject);
    image.setName(link.anchorHref());
    image.setWidth(bookDiagramSide);
    image.setHeight(bookDiagramSide);
    cursor.insertImage(image);
}

QTextCharFormat BookView::linkFormat(const QString& target) {
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorHref(target);
    format.setForeground(QApplication::palette().link());
    return format;
}

QTextBlock BookView::textBlockOf(std::size_t block) const {
    return document()->findBlockByNumber(static_cast<int>(block - first_) + 1);
}

void BookView::follow(const QUrl& link) {
    if (link.scheme() == "move") {
        emit moveChosen(link.path().toULongLong());
    } else if (link.scheme() == "diagram") {
        emit diagramChosen(link.path().toULongLong());
    } else if (link.scheme() == "next") {
        scrollToBlock(end_);
    } else {
        include(first_ - 1);
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

} // namespace adoube

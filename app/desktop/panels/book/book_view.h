#pragma once

#include "output/book_text.h"
#include "scenes/pictures.h"

#include <QTextBrowser>

namespace adoube {

/// A book with the text of its blocks, as printed and with modern moves.
struct ShownBook {
    Book book;
    std::vector<ShownBlock> printed;
    std::vector<ShownBlock> modern;
};

enum class BookMoves : std::uint8_t { AsPrinted, Modern };

/// Shows a book's text, with its diagrams as boards and its moves as links. It holds only a few chapters at a
/// time, so that it lays out quickly however long the book is. Links at both ends lead on.
class BookView : public QTextBrowser {
    Q_OBJECT

public:
    explicit BookView(Pictures pictures);

    void showBook(std::shared_ptr<const ShownBook> book, std::size_t block);
    void setMoves(BookMoves moves);
    void setPictures(Pictures pictures);
    const std::vector<ShownBlock>& blocks() const {
        return moves_ == BookMoves::Modern ? book_->modern : book_->printed;
    }

    /// The block at the top of the view.
    std::size_t topBlock() const;
    void scrollToBlock(std::size_t block);
    /// Highlights part of a block's text, and brings it into view.
    void mark(std::size_t block, PrintItem::Span span);
    /// `move` is a place in Book::moves. None removes the highlight.
    void markMove(std::optional<std::size_t> move);

signals:
    void moveChosen(std::size_t move);
    void diagramChosen(std::size_t diagram);
    /// topBlock() may have changed.
    void scrolled();

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Makes sure that the document holds this block.
    void include(std::size_t block);
    void rebuild();
    void rebuildInPlace();
    void addBlock(QTextCursor& cursor, std::size_t index) const;
    void addDiagram(QTextCursor& cursor, std::size_t diagram) const;
    static QTextCharFormat linkFormat(const QString& target);
    QTextBlock textBlockOf(std::size_t block) const;
    void follow(const QUrl& link);

    Pictures pictures_;
    std::shared_ptr<const ShownBook> book_;
    BookMoves moves_ = BookMoves::AsPrinted;
    /// The blocks at which the document may begin, and then the number of blocks.
    std::vector<std::size_t> breaks_;
    /// The document has the blocks from `first_` up to but not including `end_`.
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::optional<std::size_t> markedMove_;
    /// A hidden view may not have its size yet, so the block to scroll to is kept until it is shown.
    std::optional<std::size_t> topWhenShown_;
};

} // namespace adoube

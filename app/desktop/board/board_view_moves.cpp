// This file holds BoardView's selection and move entry, which the mouse, the keyboard and screen readers
// share.

#include "board/board_view.h"

namespace adoube {

std::optional<BoardMove> BoardView::takePremove() {
    const std::optional<BoardMove> premove = std::exchange(premove_, {});
    refresh();
    return premove;
}

void BoardView::cancelInput() {
    deselect();
    premove_.reset();
    shapeDraft_.reset();
    refresh();
}

void BoardView::pressSquare(Square square) {
    touch(square);
    if (input_ == BoardInput::Edit)
        emit squareClicked(square);
    else if (square == selected_)
        deselect();
    else if (isRefusal(square))
        emit moveRefused(*std::exchange(selected_, std::nullopt), square);
    else
        choose(square);
    refresh();
}

bool BoardView::isRefusal(Square square) const {
    return selected_ && !picker_ && input_ == BoardInput::Move && !destinations().contains(square) &&
           !canPickUp(square);
}

bool BoardView::canPickUp(Square square) const {
    if (input_ == BoardInput::None || !scene_.pieces.occupied().contains(square))
        return false;
    return input_ == BoardInput::Edit || options_.destinations[square].any();
}

Bitboard BoardView::destinations() const {
    if (!selected_ || input_ == BoardInput::Edit)
        return {};
    return options_.destinations[*selected_] & ~Bitboard(*selected_);
}

bool BoardView::hasInputInProgress() const {
    return selected_ || leftPress_ || picker_ || premove_ || shapeDraft_;
}

void BoardView::deselect() {
    selected_.reset();
    leftPress_.reset();
    picker_.reset();
    delete draggedPiece_;
}

void BoardView::touch(Square square) {
    // A touched piece stays lit, so it must act as if it were still selected.
    if (!selected_ && !picker_ && input_ == BoardInput::Move && scene_.touched.any() &&
        scene_.touched.first() != square && options_.destinations[scene_.touched.first()].contains(square))
        selected_ = scene_.touched.first();
    if (input_ == BoardInput::Move && !picker_ && scene_.pieces.occupied().contains(square) &&
        !destinations().contains(square))
        emit pieceTouched(square);
}

void BoardView::choose(Square square) {
    if (picker_) {
        if (const std::optional<PieceKind> kind = picker_->kindAt(square))
            promote(*kind);
        else
            deselect();
    } else if (destinations().contains(square)) {
        beginMove(*selected_, square, Arrival::Unseen);
    } else if (canPickUp(square)) {
        deselect();
        selected_ = square;
    } else {
        cancelInput();
    }
}

void BoardView::beginMove(Square from, Square to, Arrival arrival) {
    deselect();
    if (input_ == BoardInput::Edit || !options_.promotingPawns.contains(from) ||
        options_.promotionKinds.empty())
        submit({from, to}, arrival);
    else if (style_.alwaysQueen && options_.autoPromotion)
        submit({from, to, options_.autoPromotion}, arrival);
    else
        picker_ = PromotionPicker{from, to, scene_.pieces.pieceAt(from)->army, options_.promotionKinds,
                                  options_.promotionKinds.front()};
}

void BoardView::promote(PieceKind kind) {
    const BoardMove move{picker_->from, picker_->to, kind};
    deselect();
    submit(move, Arrival::Seen);
}

void BoardView::submit(BoardMove move, Arrival arrival) {
    if (input_ == BoardInput::Premove) {
        premove_ = move;
        return;
    }
    premove_.reset();
    seenMove_ = arrival == Arrival::Seen ? std::optional(move) : std::nullopt;
    // The frame is updated first, because the owner may open a dialog before the signal returns.
    refresh();
    emit moveRequested(move);
}

} // namespace adoube

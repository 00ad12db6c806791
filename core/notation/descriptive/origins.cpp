#include "notation/descriptive/origins.h"

#include <utility>

namespace adoube {

Origins::Origins(const Position& start) {
    const Board usual = Board::standard();
    for (const Square square : usual.occupied()) {
        if (start.board().pieceAt(square) == usual.pieceAt(square))
            files_[square] = fileOf(square);
    }
}

void Origins::play(const Position& before, Move move) {
    if (move.isPass())
        return;
    const auto mover = std::exchange(files_[move.from()], std::nullopt);
    if (move.isCastling()) {
        const auto rook = std::exchange(files_[move.to()], std::nullopt);
        files_[move.castledRookSquare()] = rook;
    } else if (move.kind() == MoveKind::EnPassant) {
        files_[offset(move.to(), -forward(before.turn()))].reset();
    }
    files_[move.landing()] = move.promotion() ? std::nullopt : mover;
}

} // namespace adoube

#include "game/touch_move.h"

namespace adoube {

Touch touchOf(const Position& position, const MoveList& allowed, Square square) {
    const bool isOwn = position.board().pieces(position.turn()).contains(square);
    Touch plain{square, isOwn ? Touch::Duty::MoveIt : Touch::Duty::TakeIt};
    Touch penalty{square, Touch::Duty::MoveKing};
    for (const Move move : allowed) {
        if (isOwn ? move.from() == square
                  : position.capturedBy(move) && position.victimSquare(move) == square)
            plain.moves.push_back(move);
        if (move.from() == position.king(position.turn()) && !move.isCastling())
            penalty.moves.push_back(move);
    }
    if (!plain.moves.empty())
        return plain;
    return penalty.moves.empty() ? Touch{square, Touch::Duty::None, allowed} : penalty;
}

} // namespace adoube

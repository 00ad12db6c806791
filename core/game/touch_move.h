#pragma once

#include "rules/position.h"

namespace adoube {

/// What the touch-move rule of the club laws requires of a player who has touched a piece.
struct Touch {
    enum class Duty : std::uint8_t {
        MoveIt,   ///< The piece is the player's own, and must be moved.
        TakeIt,   ///< The piece is the opponent's, and must be captured.
        MoveKing, ///< The piece cannot be moved or captured, so the king must move as a penalty.
        None,     ///< The king cannot move either, so any move is allowed.
    };

    Square square = Square::A1; ///< The square of the touched piece.
    Duty duty = Duty::None;
    MoveList moves; ///< The moves that the player may still make.
};

/// Applies the touch-move rule when the side to move touches the piece on `square`, which must be occupied.
/// `allowed` holds the moves that were allowed before the touch.
Touch touchOf(const Position& position, const MoveList& allowed, Square square);

} // namespace adoube

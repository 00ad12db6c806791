#pragma once

#include "review/explanation.h"

namespace adoube {

/// What to look for in a position, told without giving the move away.
struct Clue {
    enum class Kind : std::uint8_t {
        Gain,   ///< There is a mate or material to be had, by `cause`.
        Danger, ///< `piece` is attacked, and the move saves it.
        Develop,
        Castle,
        Piece, ///< The move is one by a piece of the kind of `piece`.
    };

    Kind kind = Kind::Piece;
    Cause cause = Cause::Unknown;
    PlacedPiece piece;
    Ruleset ruleset = Ruleset::Chess;
};

/// The clue to the first move of the engine's line, which must not be empty.
Clue clueTo(const Position& position, const PositionEval& eval);

} // namespace adoube

#pragma once

#include "rules/position.h"

#include <string_view>

namespace adoube {

/// Why a move is illegal. Roughly, a later value means that the move came nearer to being legal.
enum class Offence : std::uint8_t {
    OpponentsPiece, ///< The piece belongs to the side that is not to move.
    WrongWay,       ///< This kind of piece does not move that way.
    OwnPieceThere,
    PathBlocked,
    PawnBlocked, ///< A pawn tried to capture straight ahead.
    PawnTooFar,
    NothingToTake, ///< A pawn tried to move diagonally without a capture.
    NoEnPassant,
    IgnoresCheck,
    ExposesKing, ///< The piece is pinned to its king.
    KingIntoCheck,
    CastlingRightLost,
    CastlingBlocked,
    CastlingOutOfCheck,
    CastlingThroughCheck,
};

/// Why a move is illegal, and the kind of piece that tried it.
struct Illegality {
    Offence offence = Offence::WrongWay;
    Role role = Role::Pawn;
    Ruleset ruleset = Ruleset::Chess;
};

/// Why the piece on `from` may not move to `to`. None if the move is legal, the squares are the same, or
/// `from` is empty.
std::optional<Illegality> whyIllegal(const Position& position, Square from, Square to);
/// Why a move typed in algebraic notation is illegal. If several pieces fit the text, the answer is for the
/// one that comes nearest to a legal move. None if no reason is found.
std::optional<Illegality> whyIllegal(const Position& position, std::string_view typed);

} // namespace adoube

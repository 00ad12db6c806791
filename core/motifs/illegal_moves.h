#pragma once

#include "rules/position.h"

#include <string_view>

namespace adoube {

/// Roughly, the later the nearer the move came to being legal.
enum class Offence : std::uint8_t {
    NotHisMan,
    WrongWay,
    OwnManThere,
    PathBlocked,
    PawnBlocked,
    PawnTooFar,
    NothingToTake,
    NoEnPassant,
    IgnoresCheck,
    ExposesKing,
    KingIntoCheck,
    CastlingRightLost,
    CastlingBlocked,
    CastlingOutOfCheck,
    CastlingThroughCheck,
};

struct Illegality {
    Offence offence = Offence::WrongWay;
    Role role = Role::Pawn;
};

/// Why the man on `from` may not go to `to`. None if he may, or if there is no man.
std::optional<Illegality> whyIllegal(const Position& position, Square from, Square to);
/// For a move typed algebraically, of the man who comes nearest to making it.
std::optional<Illegality> whyIllegal(const Position& position, std::string_view typed);

} // namespace adoube

#pragma once

#include "rules/position.h"

#include <vector>

namespace adoube::policy {

/// What a quick look shows a move to be worth, in centipawns for the player who makes it.
struct MoveValue {
    /// No value is further from 0 than this, which stands for a mate.
    static constexpr std::int16_t mate = 8000;

    /// This is the static evaluation after the move.
    std::int16_t immediate = 0;
    /// This is the value after the opponent's best check or capture, and the captures that follow.
    std::int16_t settled = 0;
    /// This is the value if the player could move again, and so shows what the move threatens.
    std::int16_t threatened = 0;
};

/// Returns the value of each of the legal `moves`, in their order, and then that of passing.
std::vector<MoveValue> valuesOf(const Position& position, const MoveList& moves);

} // namespace adoube::policy

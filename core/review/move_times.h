#pragma once

#include "game/game.h"

#include <chrono>

namespace adoube {

/// What the clock says about one move.
struct MoveTime {
    std::chrono::milliseconds before{}; ///< The mover's time when the turn began.
    std::chrono::milliseconds spent{};
};

/// The time of the move at each of these consecutive nodes, from [%clk] and the TimeControl tag. It is none
/// where the game does not record it.
std::vector<std::optional<MoveTime>> moveTimesOf(const Game& game, std::span<const NodeId> nodes);

} // namespace adoube

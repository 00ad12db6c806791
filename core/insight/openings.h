#pragma once

#include "game/game.h"

namespace adoube {

struct Opening {
    std::string_view code; ///< of the Encyclopaedia of Chess Openings
    std::string_view name;
    std::string_view moves; ///< one way to reach it, in SAN
};

std::span<const Opening> allOpenings();

/// The name of this very position, by whatever moves it was reached.
std::optional<Opening> openingOf(const Position& position);
/// That of the last named position on the way to the node.
std::optional<Opening> openingAt(const Game& game, NodeId id);

} // namespace adoube

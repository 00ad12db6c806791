#pragma once

#include "game/game.h"

namespace adoube {

struct Opening {
    std::string_view code; ///< of the Encyclopaedia of Chess Openings
    std::string_view name;
    std::string_view moves; ///< one way to reach it, in SAN
};

/// In the order of their codes.
std::span<const Opening> allOpenings();

/// A place in allOpenings(), counted from 1.
enum class OpeningNumber : std::uint16_t { None }; // NOLINT(performance-enum-size): the others have no names

OpeningNumber openingNumberOf(PositionKey key);
std::optional<Opening> openingNumbered(OpeningNumber number);

/// The name of this very position, by whatever moves it was reached.
std::optional<Opening> openingOf(const Position& position);
/// That of the last named position on the way to the node.
std::optional<Opening> openingAt(const Game& game, NodeId id);

} // namespace adoube

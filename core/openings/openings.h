#pragma once

#include "game/game.h"

namespace adoube {

/// A named opening from the built-in table. The views stay valid as long as the program runs.
struct Opening {
    std::string_view code; ///< The ECO code, such as "C41".
    std::string_view name;
    std::string_view moves; ///< One line that reaches it, in SAN without move numbers.
};

/// Every opening, in the order of the ECO codes.
std::span<const Opening> allOpenings();

/// An opening's position in allOpenings(), counted from 1. None means no opening.
enum class OpeningNumber : std::uint16_t { None }; // NOLINT(performance-enum-size): the others have no names

/// The opening whose position has this key, or OpeningNumber::None.
OpeningNumber openingNumberOf(PositionKey key);
/// Returns none for OpeningNumber::None. Any other number must be in the table.
std::optional<Opening> openingNumbered(OpeningNumber number);

/// The opening that has exactly this position, by whatever moves it was reached.
std::optional<Opening> openingOf(const Position& position);
/// The opening of the last named position on the path to the node, the node included.
std::optional<Opening> openingAt(const Game& game, NodeId id);

/// The name that the opening shares with all its variations, such as "French defence" for "French: Winawer
/// variation".
std::string_view familyOf(const Opening& opening);

/// The main-line move after which the game reaches no more positions that are on the way to a named opening.
/// None if it never reaches one, or ends in one.
std::optional<NodeId> firstMoveOutOfOpenings(const Game& game);

} // namespace adoube

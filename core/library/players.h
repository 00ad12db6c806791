#pragma once

#include "library/collection_index.h"

namespace adoube {

/// A name that a file has for a player, as it is first spelt there, and the number of games under it.
struct PlayerCount {
    std::string name;
    std::size_t games = 0;
};

/// The file's players, those with most games first. Names that are equal after folded() count as one.
std::vector<PlayerCount> playersOf(const CollectionIndex& collection);

/// The player with exactly that name, case and accents aside, or else all whose names contain each of its
/// words.
std::vector<PlayerCount> playersNamed(std::span<const PlayerCount> players, std::string_view name);

} // namespace adoube

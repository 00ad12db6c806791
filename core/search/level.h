#pragma once

#include "search/request.h"

#include <random>
#include <span>

namespace adoube {

inline constexpr Elo weakestElo{400};
inline constexpr Elo strongestElo{2400};

/// How the engine holds back. None of it depends on the speed of the machine.
struct Level {
    std::uint64_t nodes = 0;
    int candidates = 1; ///< how many of the best moves it chooses among
    int tolerance = 1;  ///< a move worse by this many centipawns is chosen about a third as often
};

/// A strength outside the range counts as the nearer end of it.
Level levelFor(Elo strength, const Position& position);

/// How the full strength varies its first moves. None later on.
std::optional<Level> openingLevelFor(const Position& position);

/// One of the `lines`, which come best first.
const SearchLine& chooseLine(std::span<const SearchLine> lines, Color mover, const Level& level,
                             std::mt19937& random);

} // namespace adoube

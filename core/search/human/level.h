#pragma once

#include "search/request.h"

namespace adoube {

inline constexpr Elo weakestElo{400};
inline constexpr Elo strongestElo{2400};

/// How carefully a player of some rating thinks. None of it depends on the speed of the machine.
struct Level {
    double looks = 1;     ///< at the board, each of which finds a move with the chance that habit gives it
    double nodes = 1;     ///< on each move that he has found
    double tolerance = 1; ///< a move that he sees to be worse by this many centipawns is a third as likely
    double habit = 1;     ///< the power to which a move's chance is raised; below 1 he is erratic
};

/// A strength outside the range counts as the nearer end of it.
Level levelFor(Elo strength);

} // namespace adoube

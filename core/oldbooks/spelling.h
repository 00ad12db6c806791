#pragma once

#include "oldbooks/lattice.h"

namespace adoube::books {

/// The distance of one wrong, lost or added sign. Signs that look alike are nearer.
inline constexpr int oneSlip = 4;

/// A phrase of any dialect in the signs of the modern style: "K. Kt. to B's 3d." is "KN-B3".
std::string skeletonOf(Words words, std::string_view text);

/// How far a skeleton is from the nearest way to print a move.
int spellingDistance(std::string_view skeleton, const Scene& scene, Move move);

} // namespace adoube::books

#pragma once

#include "search/request.h"

#include <random>

/// These functions give the engine its Romantic style: the gambits and king attacks of the 1850s.
namespace adoube {

/// Returns a random move from a built-in book of classical gambit lines, or none if the position is not in
/// it.
std::optional<Move> gambitMove(const Position& position, std::mt19937& random);

/// Returns the amount to add to a move's policy logit. It rewards checks, bringing pieces to bear on the
/// enemy king, and sacrifices during an attack. It penalises any capture of a queen by a queen.
float romanticBonus(const Position& position, Move move);

} // namespace adoube

#pragma once

#include "search/request.h"

#include <random>

/// The style of the 1850s.
namespace adoube {

/// A move of one of the old gambits, offered or accepted. None once the game has left them.
std::optional<Move> gambitMove(const Position& position, std::mt19937& random);

/// How much a move appeals for its own sake, as the logarithm of a factor: for checks, for men
/// brought against the king and for material given up, and against an exchange of queens.
float dashOf(const Position& position, Move move);

} // namespace adoube

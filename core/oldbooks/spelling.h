#pragma once

#include "oldbooks/reading_graph.h"

/// These functions measure how easily one move could have been misprinted as another.
namespace adoube::oldbooks {

/// This is the edit distance of one wrong, lost or added character. Confusing two that look alike costs a
/// little less.
inline constexpr int typoCost = 4;

/// Respells a printed move of any dialect in the modern style, for spellingDistance(). For example, "K. Kt.
/// to B's 3d." becomes "KN-B3". A check or mate adds "+".
std::string normalisedSpelling(Words words, std::string_view text);

/// Returns the edit distance from a result of normalisedSpelling() to the nearest way of printing `move`. A
/// wrong or missing check sign adds to it. `context` is the position before the move.
int spellingDistance(std::string_view spelling, const MoveContext& context, Move move);

} // namespace adoube::oldbooks

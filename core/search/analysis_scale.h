#pragma once

#include "search/score.h"

namespace adoube {

/// Converts a chess score of the built-in engine to the scale of Stockfish 15, for which the formula for
/// winning chances was made. Our own centipawns are about half as large. docs/figures.md says how the curve
/// was fitted.
Score onAnalysisScale(const Score& score);

} // namespace adoube

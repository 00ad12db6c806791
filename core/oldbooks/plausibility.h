#pragma once

#include "notation/descriptive/fit.h"

namespace adoube::books {

/// Roughly what a move wins at once. It only orders moves that the text gives no reason to prefer.
int plausibilityOf(const descriptive::Scene& scene, Move move);

} // namespace adoube::books

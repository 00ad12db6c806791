#pragma once

#include "review/explanation.h"

namespace adoube {

/// Explains an error that loses no material, by something that holds early in one of the two lines and not in
/// the other. `played` begins with the error, and `best` with the engine's move. None if no such difference
/// is large enough to account for the drop in the score.
std::optional<Explanation> explainPositionally(const JudgedMove& judged, const Line& played,
                                               const Line& best);

} // namespace adoube

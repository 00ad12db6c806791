#pragma once

#include "search/human/situation.h"

#include <random>

namespace adoube {

/// Returns how long a person might think in this situation, with that time on the clock. It is a share of the
/// clock that is smaller in the opening and for an obvious move, larger where many moves look alike, and
/// varies at random. It never puts the clock in danger.
std::chrono::milliseconds thinkingTime(const policy::Situation& situation, const TimeBudget& clock,
                                       std::mt19937& random);

} // namespace adoube

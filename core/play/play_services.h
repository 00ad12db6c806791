#pragma once

#include "engines/fallback_engine.h"
#include "game/clock.h"

#include <random>

namespace adoube {

inline constexpr std::chrono::milliseconds usualLeastThought{450};

/// Supplies the engines, the current time and the random seed that games and exercises use. Tests replace
/// them.
struct PlayServices {
    EngineFactory engines = makeEngine;
    TimeSource now = steadyTime;
    /// The computer waits at least this long, so that its reply is easy to follow. It waits less when its
    /// clock is low. Its longer pauses are in proportion.
    std::chrono::milliseconds leastThought = usualLeastThought;
    /// Decides what is random outside the search: colours, start positions and the computer's pauses.
    std::uint32_t seed = std::random_device()();
};

} // namespace adoube

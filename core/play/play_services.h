#pragma once

#include "engines/fallback_engine.h"
#include "game/clock.h"

#include <random>

namespace adoube {

/// The engines, time and chance that games and exercises use. Tests replace them.
struct PlayServices {
    EngineFactory engines = makeEngine;
    TimeSource now = steadyTime;
    /// The computer waits at least this long, so that an instant reply does not look as if the board jumped.
    std::chrono::milliseconds leastThought{450};
    /// Decides what is random outside the search: colours, start positions and the computer's pauses.
    std::uint32_t seed = std::random_device()();
};

} // namespace adoube

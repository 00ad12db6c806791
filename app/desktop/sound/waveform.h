#pragma once

#include "sound/cue.h"

#include <vector>

namespace adoube {

inline constexpr int samplesPerSecond = 48'000;

/// One channel.
using Waveform = std::vector<std::int16_t>;

/// Begins and ends in silence, and leaves room for another to be mixed in.
Waveform synthesise(Cue cue);

} // namespace adoube

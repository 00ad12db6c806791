#pragma once

#include "sound/sound_event.h"

#include <vector>

namespace adoube {

inline constexpr int samplesPerSecond = 48'000;

/// A mono sound, as 16-bit samples at `samplesPerSecond`.
using Waveform = std::vector<std::int16_t>;

/// Computes the sound for an event. It begins and ends in silence, and is quiet enough for a second sound to
/// be added without clipping.
Waveform synthesise(SoundEvent event);

} // namespace adoube

#pragma once

#include <cstdint>

namespace adoube {

/// The events for which the program plays a sound.
enum class SoundEvent : std::uint8_t { Move, Capture, Check, GameEnd, LowTime };

} // namespace adoube

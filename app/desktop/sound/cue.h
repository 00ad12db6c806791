#pragma once

#include <cstdint>

namespace adoube {

/// What there is a sound for.
enum class Cue : std::uint8_t { Move, Capture, Check, GameEnd, LowTime };

} // namespace adoube

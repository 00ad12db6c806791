#pragma once

#include <cstdint>

namespace adoube {

enum class EngineFault : std::uint8_t {
    CannotStart,
    Silent,
    Exited,
    Flooding,
    IllegalMove,
    UnsupportedPosition, ///< over-full, or Chess960 for an engine without it
};

} // namespace adoube

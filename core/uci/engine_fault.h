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
    UnsupportedRules,    ///< a condition or a promotion law, which UCI cannot express
    NoScore,             ///< it was asked to judge a position, and gave only a move
    GivenUp,             ///< the user would not wait for it to start
};

} // namespace adoube

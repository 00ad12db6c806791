#pragma once

#include <cstdint>

namespace adoube {

/// The reason why an engine gave no usable answer.
enum class EngineFault : std::uint8_t {
    CannotStart,
    Silent, ///< The engine did not reply in time.
    Exited,
    Flooding, ///< The engine wrote far too much output.
    IllegalMove,
    /// The position has too many pieces or no legal move, or is Chess960 for an engine without that option.
    UnsupportedPosition,
    UnsupportedRules,   ///< The game has house rules, which UCI cannot express.
    UnsupportedVariant, ///< The game is shatranj, which the engine does not offer.
    NoScore,            ///< The engine was asked to analyse, and gave a move but no score.
    GivenUp,            ///< The user chose not to wait for the engine to start.
};

} // namespace adoube

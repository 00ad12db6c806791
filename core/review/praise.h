#pragma once

#include "review/explanation.h"

namespace adoube {

/// What is good about a move.
enum class Praise : std::uint8_t {
    OnlyMove,  ///< Every other move would have been a blunder.
    Sacrifice, ///< It gives up material, and is as good as any other move.
};

/// Whether the move would be praised as the only one if the second best proved bad, so that it is worth
/// searching for that. Mating, and taking something that is free, are too obvious.
bool mayBeOnlyMove(const JudgedMove& judged);

std::optional<Praise> praiseOf(const JudgedMove& judged);

} // namespace adoube

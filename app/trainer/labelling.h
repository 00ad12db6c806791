#pragma once

#include "engines/engine_spec.h"

namespace adoube::trainer {

/// One thread's share of the labelling: every `shareCount`th game.
struct LabellingJob {
    QString games;
    EngineCommand teacher;
    QString output;
    std::size_t samples = 0;
    std::uint32_t share = 0;
    std::uint32_t shareCount = 1;
};

/// Adds to the output until it has that many samples, going through the games again if need be. Returns what
/// went wrong, or nothing.
QString label(const LabellingJob& job);

} // namespace adoube::trainer

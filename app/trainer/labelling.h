#pragma once

#include "engines/engine_spec.h"
#include "search/network_shape.h"

namespace adoube::trainer {

/// One thread's share of the labelling: every `shareCount`th game.
struct LabellingJob {
    network::Purpose purpose = network::Purpose::General;
    QString games; ///< for the general weights; games at odds are played as they are wanted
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

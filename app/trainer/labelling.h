#pragma once

#include "engines/engine_spec.h"

namespace adoube::trainer {

/// One thread's part of the work of labelling positions with an engine's scores. It covers the games whose
/// number modulo `shardCount` is `shard`.
struct LabellingJob {
    /// This is the path of the games file.
    QString games;
    /// This starts the UCI engine that gives the scores.
    EngineCommand teacher;
    /// This is the path of the samples file.
    QString output;
    /// This is how many samples the file should hold in the end.
    std::size_t samples = 0;
    std::uint32_t shard = 0;
    std::uint32_t shardCount = 1;
};

/// Appends to the samples file until it has at least `job.samples` samples, passing over the games again if
/// necessary. Blocks until then. Returns an error message, or an empty string on success.
QString label(const LabellingJob& job);

} // namespace adoube::trainer

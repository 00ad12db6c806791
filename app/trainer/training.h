#pragma once

#include "trainer/model.h"
#include "trainer/sample_store.h"

#include <ostream>

namespace adoube::trainer {

/// Trains the evaluation network for `epochs` passes over the samples, and writes weights.bin into `folder`.
/// It saves a checkpoint there after each pass, and resumes from that. Returns an error message, or an empty
/// string on success.
QString trainEvaluation(const SampleStore& samples, int epochs, const QDir& folder, std::ostream& log);

} // namespace adoube::trainer

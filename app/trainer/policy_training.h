#pragma once

#include <QDir>

#include <ostream>

namespace adoube::trainer {

/// The files whose moves the policy network learns.
struct PolicySources {
    /// The held-out games of the first file are not used, nor are copies of them in other files.
    QStringList amateurs;
    /// These cover only the top of the rating range, so only a sample of their games is used.
    QStringList masters;
};

/// Trains the policy network for `epochs` passes, and writes policy.bin into `folder`. It saves a checkpoint
/// there after each pass, and resumes from that. Returns an error message, or an empty string on success.
QString trainPolicy(const PolicySources& sources, int epochs, const QDir& folder, std::ostream& log);

} // namespace adoube::trainer

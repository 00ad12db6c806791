#pragma once

#include "uci/deadline.h"

#include <QList>

namespace adoube {

/// Measures the activity of a process together with its descendants, because an engine's command may be a
/// wrapper script. Without Linux's /proc it reports no activity.
class ProcessTree {
public:
    /// Finds the process with the id `root` and its descendants. It scans every process on the system, so it
    /// is too slow to call for each move.
    void find(qint64 root);
    /// Returns the combined activity of the processes from the last find(). `bytesWritten` is left at zero.
    uci::ProcessActivity activity() const;

private:
    QList<qint64> members_;
};

} // namespace adoube

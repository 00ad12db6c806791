#pragma once

#include <QList>

#include <chrono>

namespace adoube {

/// Measures the activity of a process together with its descendants, because an engine's command may be a
/// wrapper script. Without Linux's /proc it reports no activity.
class ProcessTree {
public:
    /// Finds the process with the id `root` and its descendants. It scans every process on the system, so it
    /// is too slow to call for each move.
    void find(qint64 root);
    /// Returns the time that the processes from the last find() have used together.
    std::chrono::milliseconds processorTime() const;
    /// Whether any of their threads is running, or is waiting for a processor or the disk.
    bool isRunnable() const;

private:
    QList<qint64> members_;
};

} // namespace adoube

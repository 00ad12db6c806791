#pragma once

#include "uci/deadline.h"

#include <QList>

namespace adoube {

/// Measures the work of a process and its descendants, since an engine's command may be a script that starts
/// it. A system without Linux's /proc shows no work.
class ProcessTree {
public:
    /// Goes through all of the system's processes, so it is not for every move.
    void find(qint64 root);
    /// Of the processes that were last found. It knows nothing of their output.
    uci::Vitals vitals() const;

private:
    QList<qint64> members_;
};

} // namespace adoube

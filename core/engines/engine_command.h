#pragma once

#include <QStringList>

namespace adoube {

/// How to start an outside engine. No shell reads it.
struct EngineCommand {
    QString program;
    QStringList arguments;
    QString folder; ///< to run in; empty for our own

    bool operator==(const EngineCommand&) const = default;
};

} // namespace adoube

#pragma once

#include "engines/engine.h"

#include <QHash>
#include <QStringList>

namespace adoube {

/// Keeps the last 1,000 lines exchanged with each external engine, for the user to read.
class EngineLog : public QObject {
    Q_OBJECT

public:
    /// Appends a line to that engine's log, cut to 400 bytes.
    void add(const QString& engineName, EngineStream stream, const QByteArray& line);
    /// Returns an engine's log, oldest line first. A line starts with ">" if it was sent to the engine, "<"
    /// if it came from standard output, and "!" if it came from standard error.
    QStringList linesOf(const QString& engineName) const { return lines_.value(engineName); }

signals:
    void lineAdded(const QString& engineName);

private:
    QHash<QString, QStringList> lines_;
};

} // namespace adoube

#pragma once

#include "engines/engine.h"

#include <QHash>
#include <QStringList>

namespace adoube {

/// The latest lines of the dialogue with each engine.
class EngineLog : public QObject {
    Q_OBJECT

public:
    void add(const QString& engineName, Voice voice, const QByteArray& line);
    /// Ours begin with ">", the engine's with "<", and its complaints with "!".
    QStringList linesOf(const QString& engineName) const { return lines_.value(engineName); }

signals:
    void grew(const QString& engineName);

private:
    QHash<QString, QStringList> lines_;
};

} // namespace adoube

#pragma once

#include "engines/engine_command.h"

#include <QProcess>

namespace adoube {

/// One run of an outside engine, as lines of text.
class EngineProcess : public QProcess {
    Q_OBJECT

public:
    EngineProcess(const EngineCommand& command, QObject* parent);
    ~EngineProcess() override;

    void sendLine(const std::string& line);

    /// Asks the engine to quit and kills it after `grace`. From now on this object is silent and owns itself.
    void dismiss(std::chrono::milliseconds grace);

signals:
    void lineRead(const QByteArray& line);

private:
    void readLines();

    QByteArray partialLine_;
    bool dismissed_ = false;
};

} // namespace adoube

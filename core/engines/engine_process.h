#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"

#include <QElapsedTimer>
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
    /// Every line in either direction.
    void talked(adoube::Voice voice, const QByteArray& line);
    /// It cannot start, has ended, or says far more than any engine has to say. Never from within a call.
    void lost(adoube::EngineFault fault);

private:
    void readLines(Voice voice, const QByteArray& bytes);
    void noteLoss(EngineFault fault);

    EnumArray<Voice, QByteArray, 3> partialLines_;
    QElapsedTimer sinceRead_;
    qint64 excess_ = 0; ///< bytes beyond a reasonable rate
    bool dismissed_ = false;
};

} // namespace adoube

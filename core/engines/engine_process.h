#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "engines/process_tree.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

namespace adoube {

/// One run of an outside engine, as lines of text.
class EngineProcess : public QProcess {
    Q_OBJECT

public:
    EngineProcess(const EngineCommand& command, QObject* parent);
    ~EngineProcess() override;

    void sendLine(const std::string& line);

    /// Replaces the one deadline; none clears it.
    void setDeadline(const std::optional<uci::Deadline>& deadline);
    /// Puts the deadline off, or emits overdue(). A timer calls it when it is due.
    void checkDeadline();
    uci::Vitals vitals() const;

    /// Asks the engine to quit and kills it after `grace`. From now on this object is silent and owns itself.
    void dismiss(std::chrono::milliseconds grace);

signals:
    void lineRead(const QByteArray& line);
    /// Every line in either direction.
    void talked(adoube::Voice voice, const QByteArray& line);
    void overdue();
    /// It cannot start, has ended, or says far more than any engine has to say. Never from within a call.
    void lost(adoube::EngineFault fault);

private:
    void readLines(Voice voice, const QByteArray& bytes);
    void noteLoss(EngineFault fault);

    EnumArray<Voice, QByteArray, 3> partialLines_;
    QElapsedTimer sinceRead_;
    qint64 excess_ = 0; ///< bytes beyond a reasonable rate
    std::uint64_t bytesRead_ = 0;
    ProcessTree tree_;
    std::optional<uci::Deadline> deadline_;
    QTimer checkDue_{this};
    bool dismissed_ = false;
};

} // namespace adoube

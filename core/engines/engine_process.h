#pragma once

#include "engines/engine.h"
#include "engines/engine_spec.h"
#include "engines/process_tree.h"
#include "uci/deadline.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

namespace adoube {

/// One run of an external engine's process. It exchanges lines of text and keeps one deadline, and leaves the
/// protocol to its owner. The owner calls start(), and ends the run with shutDown() instead of deleting the
/// object.
class EngineProcess : public QProcess {
    Q_OBJECT

public:
    EngineProcess(const EngineCommand& command, QObject* parent);
    ~EngineProcess() override;

    /// Writes a line to the engine, and adds the line end.
    void sendLine(const std::string& line);

    /// Replaces the current deadline. None clears it.
    void setDeadline(const std::optional<uci::Deadline>& deadline);
    /// Extends the deadline if the engine's activity justifies that, and otherwise emits overdue(). A timer
    /// calls this when the deadline is due.
    void checkDeadline();
    /// Measures the activity of the process and of the descendants that were last found.
    uci::ProcessActivity activity() const;

    /// Sends `quit`, and kills the process if it still runs after `grace`. From now on the object reports no
    /// output, deadline or loss, and it deletes itself when the process has ended. Off the main thread it
    /// sends nothing, and stays with its parent, whose destruction kills the process.
    void shutDown(std::chrono::milliseconds grace);

signals:
    /// Reports a non-empty line of standard output, without its line end.
    void lineRead(const QByteArray& line);
    /// Reports each line on any of the three streams, for the log.
    void lineExchanged(adoube::EngineStream stream, const QByteArray& line);
    /// Emitted when the deadline has passed.
    void overdue();
    /// Emitted when the process cannot start, has exited, or floods its output. It is never emitted from
    /// within a call.
    void lost(adoube::EngineFault fault);

private:
    /// Like activity() without `isRunnable`, which is slow to find and not needed when a wait begins.
    uci::ProcessActivity totals() const;
    void readLines(EngineStream stream, const QByteArray& bytes);
    void reportLoss(EngineFault fault);

    EnumArray<EngineStream, QByteArray, 3> partialLines_;
    QElapsedTimer sinceRead_;
    /// This counts the bytes read in excess of a reasonable rate, to detect flooding.
    qint64 excess_ = 0;
    std::uint64_t bytesRead_ = 0;
    ProcessTree tree_;
    std::optional<uci::Deadline> deadline_;
    QTimer checkDue_{this};
    bool isShutDown_ = false;
};

} // namespace adoube

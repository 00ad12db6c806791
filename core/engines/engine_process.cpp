#include "engines/engine_process.h"

#include "engines/engine_finder.h"
#include "search/scheduling.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace adoube {

EngineProcess::EngineProcess(const EngineCommand& command, QObject* parent) : QProcess(parent) {
    // A relative path is resolved against Adoube's working directory, not the engine's.
    const QString found = QDir::fromNativeSeparators(command.program).contains('/')
                              ? QFileInfo(command.program).absoluteFilePath()
                              : findProgram(command.program);
    setProgram(found.isEmpty() ? command.program : found);
    setArguments(command.arguments);
    setWorkingDirectory(command.folder);
#ifdef Q_OS_UNIX
    setChildProcessModifier(scheduleAsBatch);
#elif defined(Q_OS_WIN)
    setCreateProcessArgumentsModifier(
        [](CreateProcessArguments* arguments) { arguments->flags |= BELOW_NORMAL_PRIORITY_CLASS; });
#endif
    sinceRead_.start();
    checkDue_.setSingleShot(true);
    connect(&checkDue_, &QTimer::timeout, this, &EngineProcess::checkDeadline);
    connect(this, &QProcess::readyReadStandardOutput, this,
            [this] { readLines(EngineStream::Output, readAllStandardOutput()); });
    connect(this, &QProcess::readyReadStandardError, this,
            [this] { readLines(EngineStream::Errors, readAllStandardError()); });
    // A crash is followed by finished(), but a failure to start is not. That failure may be signalled from
    // within start(), so its connection is queued.
    connect(this, &QProcess::finished, this, [this] { reportLoss(EngineFault::Exited); });
    const auto onError = [this](ProcessError error) {
        if (error == FailedToStart)
            reportLoss(EngineFault::CannotStart);
    };
    connect(this, &QProcess::errorOccurred, this, onError, Qt::QueuedConnection);
}

EngineProcess::~EngineProcess() {
    // The process is still running only if the application ends during the grace period, when no event loop
    // is left to reap it.
    if (state() != NotRunning) {
        disconnect();
        kill();
        waitForFinished(1000);
    }
}

void EngineProcess::sendLine(const std::string& line) {
    emit lineExchanged(EngineStream::Input, QByteArray::fromStdString(line));
    if (state() != NotRunning)
        write(QByteArray::fromStdString(line + '\n'));
}

void EngineProcess::setDeadline(const std::optional<uci::Deadline>& deadline) {
    deadline_ = deadline;
    checkDue_.stop();
    if (!deadline_)
        return;
    // Scanning the processes is slow, so it is done only for the rare waits without a work limit, such as for
    // uciok and readyok. A wrapper script has started its engine by the second of those.
    if (deadline_->isExtendable() && !deadline_->limitsWork())
        tree_.find(processId());
    checkDue_.start(deadline_->begin(deadline_->isExtendable() ? totals() : uci::ProcessActivity()));
}

void EngineProcess::checkDeadline() {
    if (!deadline_)
        return;
    if (!deadline_->limitsWork())
        tree_.find(processId());
    if (const auto more = deadline_->extension(activity())) {
        checkDue_.start(*more);
        return;
    }
    setDeadline(std::nullopt);
    emit overdue();
}

uci::ProcessActivity EngineProcess::activity() const {
    uci::ProcessActivity activity = totals();
    activity.isRunnable = tree_.isRunnable();
    return activity;
}

uci::ProcessActivity EngineProcess::totals() const {
    uci::ProcessActivity activity;
    activity.processorTime = tree_.processorTime();
    activity.bytesWritten = bytesRead_;
    return activity;
}

void EngineProcess::shutDown(std::chrono::milliseconds grace) {
    setDeadline(std::nullopt);
    isShutDown_ = true;
    QCoreApplication* const application = QCoreApplication::instance();
    if (!application || application->thread() != thread())
        return;
    setParent(application);
    if (state() == NotRunning) {
        deleteLater();
        return;
    }
    connect(this, &QProcess::stateChanged, this, [this](ProcessState now) {
        if (now == NotRunning)
            deleteLater();
    });
    sendLine("quit");
    closeWriteChannel();
    QTimer::singleShot(grace, this, &QProcess::kill);
}

void EngineProcess::readLines(EngineStream stream, const QByteArray& bytes) {
    // No useful line is this long, and an engine that never ends a line must not fill the memory.
    constexpr qsizetype longestLine = 16'384;
    constexpr qint64 reasonableBytesPerMs = 200;
    constexpr qint64 largestBurst = 4'000'000;
    bytesRead_ += static_cast<std::uint64_t>(bytes.size());
    excess_ = std::max<qint64>(0, excess_ - reasonableBytesPerMs * sinceRead_.restart()) + bytes.size();
    if (excess_ > largestBurst)
        reportLoss(EngineFault::Flooding);
    QByteArray& partial = partialLines_[stream];
    for (const char byte : bytes) {
        if (isShutDown_)
            return;
        if (byte != '\n' && byte != '\r') {
            if (partial.size() < longestLine)
                partial += byte;
        } else if (const QByteArray line = std::exchange(partial, {}); !line.isEmpty()) {
            emit lineExchanged(stream, line);
            if (stream == EngineStream::Output)
                emit lineRead(line);
        }
    }
}

void EngineProcess::reportLoss(EngineFault fault) {
    if (!isShutDown_)
        emit lost(fault);
}

} // namespace adoube

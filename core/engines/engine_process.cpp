#include "engines/engine_process.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

namespace adoube {

EngineProcess::EngineProcess(const EngineCommand& command, QObject* parent) : QProcess(parent) {
    // A relative path means relative to us, not to the engine's folder. A bare name is looked for on PATH.
    setProgram(command.program.contains('/') ? QFileInfo(command.program).absoluteFilePath()
                                             : command.program);
    setArguments(command.arguments);
    setWorkingDirectory(command.folder);
    setStandardErrorFile(nullDevice());
    connect(this, &QProcess::readyReadStandardOutput, this, &EngineProcess::readLines);
}

EngineProcess::~EngineProcess() {
    // Still running only if the application ends within the grace, when no event loop is left to reap it.
    if (state() != NotRunning) {
        disconnect();
        kill();
        waitForFinished(1000);
    }
}

void EngineProcess::sendLine(const std::string& line) {
    if (state() != NotRunning)
        write(QByteArray::fromStdString(line + '\n'));
}

void EngineProcess::dismiss(std::chrono::milliseconds grace) {
    dismissed_ = true;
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

void EngineProcess::readLines() {
    // No line that matters is this long, and an engine that never ends one must not fill the memory.
    constexpr qsizetype longestLine = 16'384;
    for (const char byte : readAllStandardOutput()) {
        if (dismissed_)
            return;
        if (byte == '\n' || byte == '\r')
            emit lineRead(std::exchange(partialLine_, {}));
        else if (partialLine_.size() < longestLine)
            partialLine_ += byte;
    }
}

} // namespace adoube

#include "support/files.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>

namespace adoube::test {

QString sourcePath(const QString& relative) {
    return QDir(ADOUBE_SOURCE_DIR).filePath(relative);
}

QString referencePath(const QString& relative) {
    return QDir::cleanPath(sourcePath("../shared/data/" + relative));
}

QString programPath(const QString& name) {
    return QDir(ADOUBE_PROGRAM_DIR).filePath(name);
}

bool runsUnderQemu() {
    return qEnvironmentVariableIsSet("ADOUBE_TESTS_UNDER_QEMU");
}

QString installedProgram(const QString& name) {
    if (runsUnderQemu())
        return {};
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/games"}) : onPath;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QList<QStringList> readTable(const QString& relative) {
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(readFile(sourcePath("tests/data/" + relative)))
                                   .split('\n', Qt::SkipEmptyParts)
                                   .mid(1))
        rows << line.split('\t');
    if (rows.isEmpty())
        qFatal("The table %s is empty.", qPrintable(relative));
    return rows;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace adoube::test

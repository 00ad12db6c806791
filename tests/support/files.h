#pragma once

#include <QByteArray>
#include <QFileInfo>
#include <QString>

namespace adoube::test {

/// A path in the repository.
QString sourcePath(const QString& relative);
/// A path in the reference data, which lies beside the repository and may be absent.
QString referencePath(const QString& relative);
/// One of our own programs, as built.
QString programPath(const QString& name);
/// Under qemu 7.2, QProcess cannot start a program, and a forked child cannot start a thread.
bool runsUnderQemu();
/// A program from the system, looked for in the games folder too; empty if it is not installed or cannot be
/// started.
QString installedProgram(const QString& name);

QByteArray readFile(const QString& path);

/// The rows of a tab-separated file in tests/data, without its header.
QList<QStringList> readTable(const QString& relative);

void writeFile(const QString& path, const QByteArray& bytes);

struct ProgramRun {
    int exitCode = -1; ///< -1 after a crash or a time-out
    QByteArray output;
    QByteArray errors;
};

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

} // namespace adoube::test

#define SKIP_WITHOUT_REFERENCE_DATA()                                                                        \
    if (!QFileInfo::exists(adoube::test::referencePath("games")))                                            \
    QSKIP("The reference data is not beside the repository.")

#pragma once

#include <QFile>
#include <QSaveFile>

/// These functions let a file be replaced or deleted while Adoube is reading it. POSIX always allows that,
/// but Windows needs help.
namespace adoube {

/// Opens the file for unbuffered reading. It keeps its contents even after it has been replaced or deleted.
bool openShared(QFile& file);

/// Deletes the file. Its name is free at once, even if it is open through openShared().
void removeShared(const QString& path);

/// Calls commit(), in a way that also works if the old file is open through openShared().
bool commitOverShared(QSaveFile& draft);

} // namespace adoube

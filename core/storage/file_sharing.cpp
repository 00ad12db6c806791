#include "storage/file_sharing.h"

#ifdef Q_OS_WIN
#include <QDir>
#include <QUuid>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace adoube {

#ifdef Q_OS_WIN

namespace {

HANDLE openHandle(const QString& path, DWORD sharing) {
    return CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ, sharing, nullptr,
                       OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
}

bool isOpenAnywhere(const QString& path) {
    const HANDLE handle = openHandle(path, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(handle);
    return false;
}

QString temporaryNameFor(const QString& path) {
    return path + '.' + QUuid::createUuid().toString(QUuid::Id128).first(8) + ".old";
}

bool moveFile(const QString& from, const QString& to) {
    return MoveFileW(from.toStdWString().c_str(), to.toStdWString().c_str()) != 0;
}

} // namespace

void removeShared(const QString& path) {
    const QString aside = temporaryNameFor(path);
    QFile::remove(moveFile(path, aside) ? aside : path);
}

bool openShared(QFile& file) {
    const HANDLE handle = openHandle(file.fileName(), FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    return handle != INVALID_HANDLE_VALUE &&
           file.open(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY | _O_BINARY),
                     QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
}

// An open file cannot be replaced, but it can be renamed, and then deleted.
bool commitOverShared(QSaveFile& draft) {
    const QString path = draft.fileName();
    const QString aside = temporaryNameFor(path);
    if (!isOpenAnywhere(path) || !moveFile(path, aside))
        return draft.commit();
    if (!draft.commit()) {
        moveFile(aside, path);
        return false;
    }
    QFile::remove(aside);
    return true;
}

#else

void removeShared(const QString& path) {
    QFile::remove(path);
}

bool openShared(QFile& file) {
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
}

bool commitOverShared(QSaveFile& draft) {
    return draft.commit();
}

#endif

} // namespace adoube

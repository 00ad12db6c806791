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

} // namespace

bool openShared(QFile& file) {
    const HANDLE handle = openHandle(file.fileName(), FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    return handle != INVALID_HANDLE_VALUE &&
           file.open(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY | _O_BINARY),
                     QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
}

// An open file cannot be replaced, but it can be renamed, and then deleted.
bool commitOverShared(QSaveFile& draft) {
    const QString path = draft.fileName();
    const QString aside = path + '.' + QUuid::createUuid().toString(QUuid::Id128).first(8) + ".old";
    const auto move = [](const QString& from, const QString& to) {
        return MoveFileW(from.toStdWString().c_str(), to.toStdWString().c_str()) != 0;
    };
    if (!isOpenAnywhere(path) || !move(path, aside))
        return draft.commit();
    if (!draft.commit()) {
        move(aside, path);
        return false;
    }
    QFile::remove(aside);
    return true;
}

#else

bool openShared(QFile& file) {
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
}

bool commitOverShared(QSaveFile& draft) {
    return draft.commit();
}

#endif

} // namespace adoube

#include "storage/index_cache.h"

#include "library/digest.h"

#include <QDir>
#include <QStandardPaths>

namespace adoube {

IndexCache IndexCache::usual() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/adoube"};
}

QString IndexCache::pathFor(const QString& gameFile) const {
    const Digest name = digestOf(QFileInfo(gameFile).canonicalFilePath().toStdString());
    return folder.isEmpty() ? QString()
                            : folder + '/' + QString::number(static_cast<quint64>(name), 16) + ".index";
}

void IndexCache::trim() const {
    if (folder.isEmpty())
        return;
    qint64 kept = 0;
    // The pattern also finds the temporary files that a killed program may have left.
    for (const QFileInfo& index : QDir(folder).entryInfoList({"*.index*"}, QDir::Files, QDir::Time)) {
        if (kept + index.size() <= mostBytes || !QFile::remove(index.filePath()))
            kept += index.size();
    }
}

} // namespace adoube

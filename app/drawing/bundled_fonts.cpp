#include "drawing/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace adoube {

void loadBundledFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/adoube/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace adoube

#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace adoube {

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    // English has a file too, for its plurals.
    for (const auto& [name, folder] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"adoube", ":/translations"}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, name, "_", folder) ||
            translator->load(QLocale(QLocale::English), name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace adoube

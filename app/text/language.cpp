#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace adoube {
namespace {

constexpr QLatin1String englishLetters("KQRBN");

QString ownLetters() {
    //: The letters of the king, queen, rook, bishop and knight in algebraic notation
    return QCoreApplication::translate("Notation", "KQRBN");
}

QString languageFor(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        QString code = name.section('-', 0, 0);
        if (std::ranges::any_of(allLanguages, [&](const Language& known) { return code == known.code; }))
            return code;
    }
    return "en";
}

} // namespace

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English has a translation file too, for its plurals.
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QString(":/translations/adoube_")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(stem + languageFor(locale)))
            QCoreApplication::installTranslator(translator);
    }
}

QString withOwnPieceLetters(QString san) {
    const QString own = ownLetters();
    for (QChar& letter : san) {
        if (const qsizetype piece = englishLetters.indexOf(letter); piece >= 0)
            letter = own[piece];
    }
    return san;
}

QString withEnglishPieceLetters(QString typed) {
    const QString own = ownLetters();
    if (own == englishLetters || typed.size() < 3)
        return typed;
    // A small letter that may be a file is left for the position to decide.
    const QChar first = typed.front();
    if (const qsizetype piece = own.indexOf(first.toUpper()); piece >= 0 && (first < 'a' || first > 'h'))
        typed.front() = englishLetters[piece];
    return typed;
}

} // namespace adoube

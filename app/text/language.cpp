#include "text/language.h"

#include "library/filter.h"
#include "openings/openings.h"
#include "text/opening_names.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace adoube {
namespace {

constexpr QLatin1String englishLetters("KQRBN");

QStringList ownLetters() {
    //: The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces
    return QCoreApplication::translate("Notation", "K Q R B N").split(' ');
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
    const QString code = languageFor(locale);
    // English has a translation file too, for its plurals. Qt has only the Brazilian kind of Portuguese.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + (code == "pt" ? "pt_BR" : code),
          ":/translations/adoube_" + code}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
    std::vector<std::string> openingNames;
    if (code != "en") {
        for (const Opening& opening : allOpenings())
            openingNames.push_back(localOpeningName(opening.name).toStdString());
    }
    setLocalOpeningNames(std::move(openingNames));
}

QString withOwnPieceLetters(const QString& san) {
    const QStringList own = ownLetters();
    QString local;
    for (const QChar letter : san) {
        const qsizetype piece = englishLetters.indexOf(letter);
        local += piece >= 0 ? own[piece] : letter;
    }
    return local;
}

QString withEnglishPieceLetters(QString typed) {
    const QStringList own = ownLetters();
    // A small letter that may be a file is left for the position to decide.
    if (own.join("") == englishLetters || typed.size() < 3 || (typed.front() >= 'a' && typed.front() <= 'h'))
        return typed;
    // The king comes first, since in Russian its letters begin with the knight's.
    for (qsizetype piece = 0; piece < own.size(); ++piece) {
        if (typed.startsWith(own[piece], Qt::CaseInsensitive))
            return typed.replace(0, own[piece].size(), englishLetters[piece]);
    }
    return typed;
}

} // namespace adoube

#pragma once

#include <QLocale>

#include <array>

namespace adoube {

struct Language {
    const char* code;
    const char* ownName;
};

inline constexpr std::array<Language, 4> allLanguages{
    {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}}};

/// From now on the program speaks the first of the locale's languages that it knows, or else English. What is
/// on the screen already does not change.
void useLanguage(const QLocale& locale);

/// "Nf3" is "Sf3" in German.
QString withOwnPieceLetters(QString san);
/// The reverse, for what a person types. Anything else is left as it is.
QString withEnglishPieceLetters(QString typed);

} // namespace adoube

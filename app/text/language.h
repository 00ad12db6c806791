#pragma once

#include <QLocale>

#include <array>

namespace adoube {

/// A language of the user interface: its ISO 639-1 code, and its name in that language.
struct Language {
    const char* code;
    const char* ownName;
};

inline constexpr std::array<Language, 7> allLanguages{{{"en", "English"},
                                                       {"de", "Deutsch"},
                                                       {"es", "Español"},
                                                       {"fr", "Français"},
                                                       {"it", "Italiano"},
                                                       {"pt", "Português"},
                                                       {"ru", "Русский"}}};

/// Installs the translations for the first of the locale's languages that the program has, or else English,
/// and sets the default locale. Filters then also find openings by their names in that language. Text that is
/// already on screen does not change.
void useLanguage(const QLocale& locale);

/// Replaces the English piece letters with those of the current language: "Nf3" is "Sf3" in German.
QString withOwnPieceLetters(const QString& san);
/// Replaces the leading piece letter of a typed move with the English one. A small letter from "a" to "h" is
/// left alone, because it may be a file.
QString withEnglishPieceLetters(QString typed);

} // namespace adoube

#pragma once

#include "oldbooks/score.h"

/// Small steps through a book's prose.
namespace adoube::books {

/// Whether `word` is among the words of `list`, which single spaces part.
bool isOneOf(std::string_view word, std::string_view list);

struct Sentence {
    std::vector<std::string> words; ///< in small letters, without numbers or signs
    std::size_t length = 0;
};

/// The stop of an initial or a title does not end it.
Sentence firstSentence(std::string_view text);

/// Whether a stop after this word marks an abbreviation: "J", "Mr", "St".
bool isAbbreviation(std::string_view word);

/// Without their line ends.
std::vector<TextSpan> linesIn(std::string_view text, TextSpan within);
/// The runs of lines between empty ones.
std::vector<TextSpan> paragraphsIn(std::string_view text, TextSpan within);

/// On one line, with single spaces, and without page numbers, footnote marks or the marks of italics.
std::string plainProse(std::string_view text);

} // namespace adoube::books

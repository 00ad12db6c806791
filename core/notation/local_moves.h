#pragma once

#include "notation/san.h"

#include <array>
#include <optional>

namespace adoube {

/// Whose letters name the pieces. In order of preference: "Pf3" is a Dutch knight before it is an English
/// pawn.
enum class PieceLetters : std::uint8_t {
    English,
    GermanOrScandinavian,
    French,
    SpanishOrItalian,
    Dutch,
    Russian,
    Portuguese,
    Hungarian,
    Polish,
    CzechOrSlovak,
    Finnish,
    Icelandic,
    EnglishWithPawn
};

inline constexpr auto allPieceLetters =
    firstValuesOf<PieceLetters, indexOf(PieceLetters::EnglishWithPawn) + 1>();

enum class LetterCase : std::uint8_t { Kept, Ignored };

struct Spelling {
    PieceLetters letters = PieceLetters::English;
    LetterCase letterCase = LetterCase::Kept;
};

struct MoveReading {
    Expected<Move, MoveError> move = MoveError::Malformed;
    std::optional<Move> rival; ///< the piece's move, where the first letter also suits the pawn's in `move`
    bool isForeign = false;    ///< a piece is named by a letter that names none in English
};

/// Reads what parseSan() reads, in UTF-8, with these letters or figurines, and with print's dashes and
/// crosses.
MoveReading readLocalMove(const Position& position, std::string_view text, Spelling spelling);

} // namespace adoube

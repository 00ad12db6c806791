#pragma once

#include "notation/san.h"

#include <array>
#include <optional>

namespace adoube {

/// The language whose letters name the pieces. The order is that of preference: "Pf3" is read as a Dutch
/// knight's move before an English pawn's.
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
    EnglishWithPawn ///< English, with "P" written for a pawn.
};

inline constexpr auto allPieceLetters =
    firstValuesOf<PieceLetters, indexOf(PieceLetters::EnglishWithPawn) + 1>();

/// Whether upper and lower case are told apart when a move is read.
enum class LetterCase : std::uint8_t { Kept, Ignored };

/// One way of writing algebraic moves: a language's piece letters, and whether their case matters.
struct Spelling {
    PieceLetters letters = PieceLetters::English;
    LetterCase letterCase = LetterCase::Kept;
};

/// The result of readLocalMove().
struct MoveReading {
    Expected<Move, MoveError> move = MoveError::Malformed;
    /// If the text is legal both as a pawn's move and as a piece's, as "bxc3" can be when case is ignored,
    /// `move` is the pawn's move and this is the piece's.
    std::optional<Move> pieceAlternative;
    /// The text names a piece by a letter that is not an English piece letter, or is Russian written in
    /// Cyrillic.
    bool isForeign = false;
};

/// Reads what parseSan() reads, but in UTF-8 and with the piece letters of `spelling` or with figurines.
/// Typographic dashes and signs such as "×" and "†" are accepted too.
MoveReading readLocalMove(const Position& position, std::string_view text, Spelling spelling);

} // namespace adoube

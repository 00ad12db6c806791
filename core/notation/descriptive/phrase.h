#pragma once

#include "notation/descriptive/tokenizer.h"
#include "rules/bitboard.h"

#include <optional>

namespace adoube::descriptive {

/// What a phrase says of a man. Squares are seen from the mover's side, as if he were White.
struct ManName {
    std::optional<Role> role;
    std::optional<Wing> wing;    ///< of a rook, knight or bishop
    Bitboard files = wholeBoard; ///< of a pawn
    Bitboard squares = wholeBoard;
    bool isDoubled = false;

    bool operator==(const ManName&) const = default;
};

/// What "his" or "her" adds to a square.
enum class Pronoun : std::uint8_t {
    None,
    OwnFile, ///< "Q. to her 2d"
    OwnWing, ///< "Q. to her Kt's 3d"
};

struct SquareName {
    Bitboard squares = wholeBoard;
    Pronoun pronoun = Pronoun::None;

    bool operator==(const SquareName&) const = default;
};

enum class Deed : std::uint8_t {
    Any,
    Goes, ///< to an empty square
    Takes,
    Retakes,
    Castles,
    Interposes,
    Mirrors, ///< "The same."
    Passes,
};

enum class CheckMark : std::uint8_t { None, Check, Mate };

/// The constraints that a phrase puts on a move. By default there are none.
struct Phrase {
    Deed deed = Deed::Any;
    ManName mover;
    ManName victim;
    SquareName target;
    std::optional<int> steps;
    std::optional<Wing> castlingWing;
    bool promotes = false;
    std::optional<Role> promotion;
    bool isEnPassant = false;
    CheckMark check = CheckMark::None;

    bool operator==(const Phrase&) const = default;
};

struct PhraseMatch {
    Phrase phrase;
    std::size_t length = 0; ///< in words
};

/// The longest phrase with which the words begin, in any dialect. It knows nothing of lines or columns.
std::optional<PhraseMatch> leadingPhrase(Words words);

} // namespace adoube::descriptive

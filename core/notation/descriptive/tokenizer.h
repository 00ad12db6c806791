#pragma once

#include "rules/piece.h"

#include <span>
#include <string_view>
#include <vector>

namespace adoube::descriptive {

/// What a word means in a score. One term stands for every spelling: "x", "×", "takes" and "tks" are Takes.
enum class Term : std::uint8_t {
    Other,
    End, ///< past the last word

    Man,
    AnyMan,
    Number,  ///< in digits
    Ordinal, ///< "4th", "fourth"
    Count,   ///< "one", "two"
    Nought,  ///< of "O-O"
    Square,
    Own,     ///< "his", "her"
    Adverse, ///< "adversary's"
    White,
    Black,
    Side,
    Doubled,
    Epithet, ///< tells nothing that could be checked: "passed", "gambit"
    It,
    Way,

    To,
    At,
    Takes,
    Retakes,
    Moves,
    Steps,
    Castles,
    Interposes,
    Same,
    Anything,
    Passes,

    Check,
    Mate,
    CheckKind, ///< "dis.", "double"
    Giving,
    Becoming,
    In, ///< also the "en" of "en passant"
    Passing,
    EnPassant,

    The,
    Of,
    With,
    And,
    Or,

    Dash,
    Rule, ///< a line of dashes
    Dots,
    Pause, ///< a comma, colon, semicolon or lone stop
    Open,
    Close,
    Slash,
    Equals,
    Glyph, ///< "!", "?!", "±"
};

struct Word {
    /// Gaps wider than any between two words of a line.
    static constexpr int lineBreak = 1000;
    static constexpr int paragraphBreak = 1001;

    Term term = Term::End;
    Role role = Role::Pawn; ///< of a Man
    bool isPossessive = false;
    bool hasStop = false;
    int value = 0; ///< of a Number, an Ordinal or a Count
    int gap = 0;   ///< the blanks before it
    int column = 0;
    std::size_t begin = 0;
    std::size_t end = 0; ///< past its stop

    bool startsLine() const { return gap >= lineBreak; }
    bool startsParagraph() const { return gap == paragraphBreak; }
    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

using Words = std::span<const Word>;

/// Takes "QxKtPch" apart, and leaves out footnote marks, page numbers and the marks of italics.
std::vector<Word> wordsOf(std::string_view text);

/// The length of the footnote mark, page number or "[Illustration]" with which `text` begins, or 0.
std::size_t printersMarkLength(std::string_view text);

} // namespace adoube::descriptive

#pragma once

#include "oldbooks/score.h"

namespace adoube {

/// Which notation a text's numbered moves are in, outside PGN's comments.
struct NotationCount {
    int descriptive = 0;
    int algebraic = 0;

    bool favoursDescriptive() const { return descriptive > algebraic; }
    /// Whether more text is unlikely to change the answer.
    bool isConclusive() const { return descriptive >= algebraic + 20 || algebraic >= descriptive + 20; }
};

/// Takes any encoding that extends ASCII, and stops as soon as the count is conclusive.
NotationCount countNotations(std::string_view text);

/// One game of a book, for readScore().
struct BookGame {
    TextSpan span; ///< with its heading and notes
    /// For a score that begins "Moves 1-8 as in Game 12": the moves of that game, from the usual start.
    std::vector<Move> opening;
};

/// Examples that begin at a diagram are left out, unless they are numbered as games or the text has no
/// others.
std::vector<BookGame> cutBook(std::string_view utf8);

/// An opening as the blank game that readScore() takes.
Game gameOf(std::span<const Move> opening);

} // namespace adoube

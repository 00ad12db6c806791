#pragma once

#include "books/score.h"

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

/// The text of each game, with its heading and notes, for readScore(). Scores that begin at a diagram are
/// left out, unless the text has no others.
std::vector<TextSpan> cutBook(std::string_view utf8);

} // namespace adoube

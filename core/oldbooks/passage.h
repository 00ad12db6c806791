#pragma once

#include "oldbooks/cell.h"
#include "oldbooks/closing.h"

namespace adoube::books {

/// How a passage stands among the words around it, which tells a game's moves from those of its notes.
enum class Standing : std::uint8_t {
    Quoted,    ///< within a sentence
    Leading,   ///< it opens a sentence, and prose follows on its line
    Displayed, ///< on lines of its own
};

/// Moves that follow one another on the page, and are numbered in order.
struct Passage {
    std::vector<Cell> cells;
    /// Counted from White's first move. None if no move has a number.
    std::optional<int> firstPly;
    /// A lone move that by its place may be Black's, though it has no dots.
    bool mayBeBlacks = false;
    Standing standing = Standing::Quoted;
    bool isTabular = false;     ///< a row for each move number, rather than running text
    bool followsAtOnce = false; ///< nothing parts it from the passage before
    /// A FEN comes before it, or "as in Game 12", so that a game may begin here at any move.
    bool followsPosition = false;
    TextSpan span;
    Closing closing;
};

/// In the order of reading. Moves in brackets are left out.
std::vector<Passage> passagesOf(const Page& page);

} // namespace adoube::books

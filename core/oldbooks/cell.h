#pragma once

#include "notation/descriptive/phrase.h"
#include "oldbooks/page.h"

namespace adoube::books {

using descriptive::Phrase;

/// What stands before a move: "12.", "12. ...", "... 12.", "Black.", or nothing.
struct Lead {
    std::optional<int> number;
    std::optional<Color> side;
    std::size_t end = 0; ///< the move's first word
};

/// One move as it is printed. Positions are indices into the page's words.
struct Cell {
    std::size_t begin = 0; ///< of the lead
    Lead lead;
    std::size_t end = 0;
    /// None if it is illegible. Two where a single space leaves open where the move before it ends.
    std::vector<Phrase> readings;
    std::vector<TextSpan> remarks;

    bool isBlank() const { return lead.end == end; }
};

Lead leadAt(const Page& page, std::size_t index);

/// The move that begins at `index`, cut where the words after it make most sense. `previous` may be null.
std::optional<Cell> cellAt(const Page& page, std::size_t index, const Cell* previous);

/// Past punctuation and brackets, short of a new paragraph.
std::size_t afterAsides(const Page& page, std::size_t index);

/// Whether a move that ends before `index` is followed by what may follow one in a score, and not by prose.
bool endsCleanly(const Page& page, std::size_t index);

/// Of the words from `begin` to `end`, without those that were wrapped on to another line of a column.
TextSpan spanOfWords(const Page& page, std::size_t begin, std::size_t end);

} // namespace adoube::books

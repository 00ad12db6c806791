#pragma once

#include "oldbooks/printed_move.h"

namespace adoube::oldbooks {

/// Reads a run: the moves from the word `index` up to the next prose or paragraph, even if their move numbers
/// are out of order. A table with two pairs of columns is read whole, across paragraphs. Bracketed text, and
/// a few words in a table's row (a line that begins with a move number), do not end the run but are kept as
/// remarks on the move before. The result is empty if no move begins at `index`.
std::vector<PrintedMove> moveRunAt(const TokenizedText& tokens, std::size_t index);

} // namespace adoube::oldbooks

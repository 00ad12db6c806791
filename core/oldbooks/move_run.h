#pragma once

#include "oldbooks/printed_move.h"

namespace adoube::oldbooks {

/// Reads a run: the moves from the word `index` up to the next prose or paragraph, whatever their numbers.
/// Brackets, and a few words within a row, do not end it but are kept as remarks. The result is empty if no
/// move begins at `index`.
std::vector<PrintedMove> moveRunAt(const TokenizedText& tokens, std::size_t index);

} // namespace adoube::oldbooks

#pragma once

#include "library/game_summary.h"

namespace adoube {

/// The fast path of indexing. Reads the game at the byte offset `begin` into `summary`, and returns the
/// offset of its end. It accepts only faultless PGN from the standard position, as programs write it, and
/// only where findGame() and parseGame() would give the same result many times more slowly. Every move is
/// checked, in variations too. For any other text it returns none and leaves `summary` unusable, and the
/// caller must use the full reader. The summary's tags are views of `text`.
std::optional<std::size_t> scanPgnFast(const std::string& text, std::size_t begin, GameSummary& summary);

} // namespace adoube

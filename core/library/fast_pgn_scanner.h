#pragma once

#include "library/game_summary.h"

namespace adoube {

/// Reads the game that begins at `begin`, if it is faultless PGN from the usual start, as programs write it,
/// and returns where it ends. It is many times quicker than findGame() and parseGame(), and accepts only what
/// they would read just so. Every move is checked, in variations too. The summary views the text.
std::optional<std::size_t> scanPgnFast(const std::string& text, std::size_t begin, GameSummary& summary);

} // namespace adoube

#pragma once

#include "library/block_index.h"

#include <functional>

namespace adoube {

/// Returns a game's `text` converted to UTF-8. `section` is that text with what surrounds it in the file,
/// from which the encoding can be judged. It is called only for sections that are not pure ASCII.
using GameDecoder = std::function<std::string(std::string_view section, std::string_view text)>;

/// Indexes the games of a PGN text, which it divides into the same sections as GameSplitter does. It tries
/// scanPgnFast() on each game, and falls back on the full reader.
BlockIndex indexText(const std::string& text, const GameDecoder& decoder);

} // namespace adoube

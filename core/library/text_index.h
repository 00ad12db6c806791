#pragma once

#include "library/block_index.h"

#include <functional>

namespace adoube {

/// Given a game's section and its text, neither of them plain ASCII, returns the text as UTF-8.
using GameDecoder = std::function<std::string(std::string_view section, std::string_view text)>;

/// Indexes the games of a text, cut into sections as GameSplitter cuts it.
BlockIndex indexText(const std::string& text, const GameDecoder& decoder);

} // namespace adoube

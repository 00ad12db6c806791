#pragma once

#include "storage/game_source.h"

#include <deque>

namespace adoube {

/// The games of a whole text in descriptive notation, as UTF-8; none if it holds no score.
std::deque<GameSource> scoresOfBook(std::string_view held, TextEncoding encoding);

} // namespace adoube

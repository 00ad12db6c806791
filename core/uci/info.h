#pragma once

#include "search/request.h"
#include "uci/arguments.h"

namespace adoube::uci {

/// Parses an `info` line from a search of `position`. Returns none if it has no exact score, or if its `pv`
/// starts with an illegal move. A later illegal move ends the line. The line has no moves if there is no
/// `pv`.
std::optional<SearchLine> parseInfo(Words words, const Position& position);

/// Writes an `info` line, with the score from the point of view of `mover`.
std::string infoLine(const SearchLine& line, Color mover, Variant variant);

} // namespace adoube::uci

#pragma once

#include "search/request.h"
#include "uci/arguments.h"

namespace adoube::uci {

/// The line that an `info` reports, cut before its first illegal move. None without an exact score. It has no
/// moves if the `info` has no `pv`.
std::optional<SearchLine> parseInfo(Words words, const Position& position);

std::string infoLine(const SearchLine& line, Color mover, Variant variant);

} // namespace adoube::uci

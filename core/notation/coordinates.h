#pragma once

#include "rules/position.h"

#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// As UCI writes moves: e2e4, a7a8q, 0000 for a pass. Castling is e1g1, but e1h1 in Chess960.
std::string toCoordinates(Move move, Variant variant = Variant::Standard);

/// The legal move so written, with castling in either form.
std::optional<Move> parseCoordinates(const Position& position, std::string_view text);

} // namespace adoube

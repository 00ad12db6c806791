#pragma once

#include "rules/position.h"

#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// Writes a move as UCI does: e2e4, a7a8q, or 0000 for a pass. Castling is e1g1, but e1h1 in Chess960.
std::string toCoordinates(Move move, Variant variant = Variant::Standard);

/// Reads a move in UCI's form, with castling written either way. Returns none if it is malformed or illegal,
/// or is a pass.
std::optional<Move> parseCoordinates(const Position& position, std::string_view text);

} // namespace adoube

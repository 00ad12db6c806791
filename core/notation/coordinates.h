#pragma once

#include "rules/position.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace adoube {

/// Writes a move as UCI does: e2e4, a7a8q, or 0000 for a pass. Castling is e1g1, but e1h1 in Chess960.
std::string toCoordinates(Move move, Variant variant = Variant::Standard);

/// Reads a move in UCI's form, with castling written either way. Returns none if it is malformed or illegal,
/// or is a pass.
std::optional<Move> parseCoordinates(const Position& position, std::string_view text);

/// Reads moves that are played in turn, up to the first that parseCoordinates() refuses.
std::vector<Move> parseCoordinateLine(Position position, std::span<const std::string_view> words);

} // namespace adoube

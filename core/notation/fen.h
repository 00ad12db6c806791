#pragma once

#include "rules/position.h"

#include <string>
#include <string_view>
#include <variant>

namespace adoube {

/// The field of a FEN that cannot be read.
enum class FenField : std::uint8_t { Placement, Turn, Castling, EnPassant, Counters };

/// A FEN is either malformed, or well formed but impossible.
using FenError = std::variant<FenField, SetupError>;

/// Reads FEN, X-FEN and Shredder-FEN; fields after the placement may be left off.
/// In standard chess K and Q name the corner rooks only, so a right without its rook cannot pass to another.
/// A Chess960 start is known as such whatever `variant` says.
Expected<Setup, FenField> parseSetup(std::string_view fen, Variant variant = Variant::Standard);
Expected<Position, FenError> parseFen(std::string_view fen, Variant variant = Variant::Standard);

/// Writes Chess960 rights as X-FEN.
std::string toFen(const Setup& setup);
std::string toFen(const Position& position);

} // namespace adoube

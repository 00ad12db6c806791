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
/// Where no variant is stated, the rights are Chess960's if a game of it could have left all of them.
/// A Chess960 start is known as such whatever `variant` says.
Expected<Setup, FenField> parseSetup(std::string_view fen, std::optional<Variant> variant = {});
Expected<Position, FenError> parseFen(std::string_view fen, std::optional<Variant> variant = {});

/// Whether the text has all six fields as the standard writes them, so that other programs can read it.
bool isCompleteFen(std::string_view fen);

/// Writes Chess960 rights as X-FEN. Rights that would be lost without the variant's name are written as
/// files.
std::string toFen(const Setup& setup);
std::string toFen(const Position& position);

} // namespace adoube

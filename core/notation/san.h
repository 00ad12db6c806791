#pragma once

#include "rules/position.h"

#include <string>
#include <string_view>

namespace adoube {

enum class MoveError : std::uint8_t { Malformed, Illegal, Ambiguous };

/// Standard algebraic notation with its check or mate sign; a pass is "--".
std::string toSan(const Position& position, Move move);

/// Reads SAN with English capitals, long algebraic and coordinates. Signs of check and capture are not held
/// against a move, since people leave them out or get them wrong.
Expected<Move, MoveError> parseSan(const Position& position, std::string_view text);

} // namespace adoube

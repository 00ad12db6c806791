#pragma once

#include "rules/position.h"

#include <string>
#include <string_view>

namespace adoube {

/// The reason why a text is not a move: it is not written like one, no legal move fits it, or several do.
enum class MoveError : std::uint8_t { Malformed, Illegal, Ambiguous };

/// Writes a legal move in standard algebraic notation, with its check or mate sign. A pass is "--".
std::string toSan(const Position& position, Move move);

/// Reads SAN with English piece letters, long algebraic or coordinates. Missing or wrong signs of check and
/// capture are accepted, since people often get them wrong. "--", "Z0" and "0000" are a pass, which is
/// illegal in check.
Expected<Move, MoveError> parseSan(const Position& position, std::string_view text);

} // namespace adoube

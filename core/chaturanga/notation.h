#pragma once

#include "chaturanga/position.h"
#include "notation/san.h"

#include <string>
#include <string_view>
#include <variant>

namespace adoube::chaturanga {

/// The field of the position notation that cannot be read.
enum class PositionField : std::uint8_t { Placement, Turn, Thrones, Exchange, Counters };

/// A written position is either malformed, or well formed but impossible.
using PositionError = std::variant<PositionField, SetupError>;

/// Reads the position notation of docs/ancestors.md. The fields after the placement may be left out.
Expected<Position, PositionError> parsePosition(std::string_view text);

std::string toText(const Position& position);

/// Writes a legal move in long notation, such as "Hh2-f3", "b7xa8=E" or "Bf3xd1&".
std::string toText(const Position& position, Move move);

/// Reads a long move. It accepts any case, typographic signs, a wrong or missing sign between the squares,
/// and a missing piece letter or promotion where that leaves no doubt.
Expected<Move, MoveError> parseMove(const Position& position, std::string_view text);

} // namespace adoube::chaturanga

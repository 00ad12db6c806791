#pragma once

#include "game/tags.h"

#include <optional>

namespace adoube {

/// A FEN that stands in the text rather than in a tag, perhaps with EPD's operations.
struct PositionLine {
    std::string_view fields;
    std::string_view operations;
    std::size_t length = 0;

    /// With the counters that the operations give.
    std::string fen() const;
    /// The operand of an operation such as "id", without its quotes.
    std::string_view operand(std::string_view opcode) const;
};

/// Matches a faulty FEN too, so that its fault can be named.
std::optional<PositionLine> leadingPosition(std::string_view text);

} // namespace adoube

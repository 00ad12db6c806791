#pragma once

#include "game/tags.h"

#include <optional>

namespace adoube {

/// A FEN or EPD record that stands in the text rather than in a tag. The views point into that text.
struct PositionLine {
    std::string_view fields;     ///< The FEN itself, or the first four fields of an EPD record.
    std::string_view operations; ///< The EPD operations that follow, such as `bm e4; id "1";`.
    std::size_t length = 0;      ///< The number of bytes matched.

    /// The position as a FEN. An EPD record gets its move counters from the "hmvc" and "fmvn" operations, or
    /// else 0 and 1.
    std::string fen() const;
    /// The operand of an operation such as "id", without its quotes. Empty if there is no such operation.
    std::string_view operand(std::string_view opcode) const;
};

/// The FEN or EPD record with which `text` begins, or none. A slightly faulty FEN matches too, so that its
/// fault can be reported.
std::optional<PositionLine> leadingPosition(std::string_view text);

} // namespace adoube

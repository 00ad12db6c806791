#pragma once

#include "rules/move.h"
#include "rules/square.h"

namespace adoube {

enum class ShapeColor : std::uint8_t { Green, Red, Blue, Yellow };

/// An arrow drawn on the board, or a circle if it ends where it starts.
struct Shape {
    Square from = Square::A1;
    Square to = Square::A1;
    ShapeColor color = ShapeColor::Green;

    bool isCircle() const { return from == to; }
    bool operator==(const Shape&) const = default;
};

/// The arrow for a move. If the king stays where it is in castling, it points at the rook.
constexpr Shape arrowOf(Move move, ShapeColor color) {
    return {move.from(), move.landing() == move.from() ? move.to() : move.landing(), color};
}

} // namespace adoube

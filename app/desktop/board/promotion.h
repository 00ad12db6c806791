#pragma once

#include "board/board_pieces.h"

#include <optional>
#include <vector>

namespace adoube {

/// The four men that a pawn may become, stacked on the file from the square that he reaches.
struct PromotionPicker {
    Square from = Square::A7;
    Square to = Square::A8;
    Army army{};
    std::vector<PieceKind> kinds;
    PieceKind current{};

    Square squareOf(PieceKind kind) const;
    std::optional<PieceKind> kindAt(Square square) const;

    bool operator==(const PromotionPicker&) const = default;
};

} // namespace adoube

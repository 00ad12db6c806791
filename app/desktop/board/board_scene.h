#pragma once

#include "board/board_pieces.h"
#include "game/shape.h"

#include <optional>
#include <vector>

namespace adoube {

/// What a board shows. It holds no Position, so that the board knows no rules.
struct BoardScene {
    BoardPieces pieces;
    Bitboard lastMove;
    std::optional<Square> check;
    std::vector<Shape> shapes; ///< the user's
    std::vector<Shape> hints;  ///< the program's: paler, and not removable
    Bitboard capped;           ///< the man who must give the mate
    Bitboard target;           ///< the square on which it must be given

    bool operator==(const BoardScene&) const = default;
};

} // namespace adoube

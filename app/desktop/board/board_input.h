#pragma once

#include "rules/bitboard.h"

#include <optional>

namespace adoube {

enum class BoardInput : std::uint8_t { None, Move, Premove, Edit };

struct MoveOptions {
    /// A man with none cannot be moved. Castling lists both the king's landing square and his rook.
    BySquare<Bitboard> destinations;
    Bitboard promotingPawns;
    bool offersQueen = true; ///< if not, the player is asked even when he always takes one
};

struct BoardMove {
    Square from = Square::A1;
    Square to = Square::A1;
    std::optional<Role> promotion;

    bool operator==(const BoardMove&) const = default;
};

} // namespace adoube

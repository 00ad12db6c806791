#pragma once

#include "board/board_pieces.h"

#include <optional>
#include <vector>

namespace adoube {

enum class BoardInput : std::uint8_t { None, Move, Premove, Edit };

struct MoveOptions {
    /// A man with none cannot be moved. Castling lists both the king's landing square and his rook.
    BySquare<Bitboard> destinations;
    Bitboard promotingPawns;
    /// The kinds that the promotion picker offers, in its order. There is room for four. If there are none,
    /// no pawn promotes.
    std::vector<PieceKind> promotionKinds;
    /// The kind that BoardStyle::alwaysQueen chooses without asking. If there is none, the picker opens.
    std::optional<PieceKind> autoPromotion;
};

struct BoardMove {
    Square from = Square::A1;
    Square to = Square::A1;
    std::optional<PieceKind> promotion;

    bool operator==(const BoardMove&) const = default;
};

} // namespace adoube

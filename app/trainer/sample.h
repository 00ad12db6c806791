#pragma once

#include "rules/position.h"

namespace adoube::trainer {

/// A position with the teacher's score: one training example for the evaluation network. Colours and ranks
/// are flipped if necessary so that White is to move. A samples file is a raw array of these.
class Sample {
public:
    Sample() = default;
    Sample(const Position& position, int centipawnsForMover);

    /// Returns the score for the side to move.
    int centipawns() const { return centipawns_; }
    Bitboard occupied() const { return Bitboard(std::bit_cast<std::uint64_t>(occupied_)); }

    /// Calls `visit(piece, square)` for each piece on the board.
    template <typename Visit>
    void forEachPiece(Visit visit) const {
        for (std::size_t index = 0; const Square square : occupied()) {
            const int code = pieces_[index / 2] >> (4 * (index % 2));
            visit(Piece{static_cast<Color>(code >> 3 & 1), static_cast<Role>(code & 7)}, square);
            ++index;
        }
    }

private:
    /// A Bitboard here would pad each sample from 26 to 32 bytes.
    std::array<std::uint16_t, 4> occupied_{};
    /// Each piece takes four bits, in the order of the occupied squares: its Role, plus 8 if it is black.
    std::array<std::uint8_t, 16> pieces_{};
    std::int16_t centipawns_ = 0;
};

} // namespace adoube::trainer

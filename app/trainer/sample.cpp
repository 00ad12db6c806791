#include "trainer/sample.h"

namespace adoube::trainer {

Sample::Sample(const Position& position, int centipawnsForMover)
    : centipawns_(static_cast<std::int16_t>(centipawnsForMover)) {
    const Color mover = position.turn();
    const Bitboard occupied = relativeSquares(mover, position.board().occupied());
    occupied_ = std::bit_cast<decltype(occupied_)>(occupied.bits());
    for (std::size_t index = 0; const Square seen : occupied) {
        const Square square = relativeSquare(mover, seen);
        const int code = (position.board().pieces(mover).contains(square) ? 0 : 8) +
                         indexOf(position.board().roleAt(square));
        pieces_[index / 2] |= static_cast<std::uint8_t>(code << (4 * (index % 2)));
        ++index;
    }
}

} // namespace adoube::trainer

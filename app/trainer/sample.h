#pragma once

#include "rules/position.h"

#include <QString>

#include <vector>

namespace adoube::trainer {

/// A labelled position, turned round if need be so that White is to move. The files hold these as they lie in
/// memory.
struct Sample {
    Bitboard occupied;
    std::array<std::uint8_t, 16> pieces{}; ///< half a byte each, in the order of their squares
    std::uint32_t game = 0;                ///< of the source, so that labelling can resume after it
    std::int32_t centipawns = 0;

    static Sample of(const Position& position, std::uint32_t game, int centipawnsForMover);

    template <typename Visit>
    void forEachMan(Visit visit) const {
        for (std::size_t index = 0; const Square square : occupied) {
            const int code = pieces[index / 2] >> (4 * (index % 2));
            visit(Piece{static_cast<Color>(code >> 3 & 1), static_cast<Role>(code & 7)}, square);
            ++index;
        }
    }
};

constexpr qint64 bytesOf(std::size_t samples) {
    return static_cast<qint64>(samples) * qint64{sizeof(Sample)};
}

/// A sample that was cut short is left out.
std::vector<Sample> readSamples(const QString& path);

} // namespace adoube::trainer

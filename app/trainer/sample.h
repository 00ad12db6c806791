#pragma once

#include "rules/position.h"

#include <QString>

#include <vector>

namespace adoube::trainer {

/// A position with an engine's score: one training example for the evaluation network. Colours and ranks are
/// flipped if necessary so that White is to move. A samples file is a raw array of these.
struct Sample {
    Bitboard occupied;
    /// Each piece takes four bits, in the order of the squares in `occupied`: its Role, plus 8 if it is
    /// black.
    std::array<std::uint8_t, 16> pieces{};
    /// The number of the game that the position came from. An interrupted run that scores positions resumes
    /// there.
    std::uint32_t game = 0;
    /// This is the score for the side to move.
    std::int32_t centipawns = 0;

    static Sample of(const Position& position, std::uint32_t game, int centipawnsForMover);

    /// Calls `visit(piece, square)` for each piece on the board.
    template <typename Visit>
    void forEachPiece(Visit visit) const {
        for (std::size_t index = 0; const Square square : occupied) {
            const int code = pieces[index / 2] >> (4 * (index % 2));
            visit(Piece{static_cast<Color>(code >> 3 & 1), static_cast<Role>(code & 7)}, square);
            ++index;
        }
    }
};

/// Returns the size of that many samples in a file.
constexpr qint64 bytesOf(std::size_t samples) {
    return static_cast<qint64>(samples) * qint64{sizeof(Sample)};
}

/// Reads a samples file, ignoring an incomplete last sample. The result is empty if the file cannot be
/// opened.
std::vector<Sample> readSamples(const QString& path);

} // namespace adoube::trainer

#pragma once

#include "rules/board.h"

#include <span>

/// The architecture of the NNUE evaluation, which the engine and the trainer share. It has one hidden layer,
/// computed once from each side's perspective.
namespace adoube::network {

/// There is one input for each colour, role and square.
inline constexpr std::size_t inputCount = std::size_t{2} * 6 * 64;
/// The square of a side's own king selects one of these sets of input weights.
inline constexpr std::size_t kingBucketCount = 8;
inline constexpr std::size_t hiddenCount = 512;
/// The number of pieces on the board selects one of these sets of output weights; see outputBucketOf().
inline constexpr std::size_t outputBucketCount = 8;

/// This integer represents 1.0 in the hidden layer. A unit's sum is clipped to the range from 0 to this, and
/// then squared.
inline constexpr int hiddenScale = 255;
/// This integer represents 1.0 in an output weight.
inline constexpr int outputScale = 128;
/// Output weights are limited to this, so that a clipped sum times a weight fits in 16 bits.
inline constexpr int largestOutputWeight = 127;
/// This integer represents 1.0 in an output bias.
inline constexpr int outputBiasScale = hiddenScale * outputScale / 8;
/// A network output of 1.0 is worth this many centipawns.
inline constexpr int centipawnsPerUnit = 300;

/// Maps pieces to network inputs as one side sees the board: from its own end, and mirrored if necessary so
/// that its king is on files a to d.
class Perspective {
public:
    /// This many perspectives differ, and index() numbers them.
    static constexpr std::size_t count = 4 * kingBucketCount;

    Perspective() = default;
    Perspective(Color side, Square king)
        : side_(side),
          flips_(static_cast<std::uint8_t>((side == Color::Black ? 56 : 0) |
                                           (fileOf(king) >= File::E ? 7 : 0))) {
        // Each row is a rank, from the first. Kings spend most time near home, so the buckets there are
        // small.
        static constexpr std::array<std::array<std::uint8_t, 4>, 5> buckets{
            {{0, 0, 1, 2}, {3, 3, 4, 4}, {5, 5, 6, 6}, {5, 5, 6, 6}, {7, 7, 7, 7}}};
        const auto seen = static_cast<std::size_t>(indexOf(king) ^ flips_);
        kingBucket_ = buckets[std::min<std::size_t>(seen / 8, 4)][seen % 8];
    }

    std::size_t kingBucket() const { return kingBucket_; }
    std::size_t index() const { return 4 * kingBucket() + (flips_ & 1U) + (side_ == Color::Black ? 2 : 0); }

    /// Returns the index of the input for a piece on a square.
    std::size_t inputOf(Piece piece, Square square) const {
        const int input =
            (piece.color == side_ ? 0 : 6 * 64) + 64 * indexOf(piece.role) + (indexOf(square) ^ flips_);
        return static_cast<std::size_t>(input);
    }

    bool operator==(const Perspective&) const = default;

private:
    Color side_ = Color::White;
    std::uint8_t flips_ = 0;
    std::uint8_t kingBucket_ = 0;
};

/// Returns the output bucket for a number of pieces, counting kings and pawns. Each bucket covers four
/// counts.
constexpr std::size_t outputBucketOf(int pieces) {
    return static_cast<std::size_t>(pieces - 1) / 4;
}

/// One 16-bit number for each hidden unit: a row of weights, or an accumulator's sums.
struct alignas(64) Row : std::array<std::int16_t, hiddenCount> {};
/// The first row is for the perspective of the side to move, and the second for the other side's.
using OutputWeights = std::array<Row, 2>;

/// The network's quantised weights and biases. The file weights.bin is a copy of these bytes, little-endian.
struct Weights {
    std::array<std::array<Row, inputCount>, kingBucketCount> inputWeights;
    Row hiddenBiases;
    std::array<OutputWeights, outputBucketCount> outputWeights;
    /// Only the first outputBucketCount are used. The rest would otherwise be padding.
    std::array<std::int16_t, 32> outputBiases;
};

} // namespace adoube::network

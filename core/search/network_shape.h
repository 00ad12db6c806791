#pragma once

#include "rules/board.h"

#include <span>

/// The architecture of the NNUE evaluation, which the engine and the trainer share. It has one hidden layer,
/// computed once from each side's perspective.
namespace adoube::network {

/// There is one input for each colour, role and square.
inline constexpr std::size_t inputCount = std::size_t{2} * 6 * 64;
inline constexpr std::size_t hiddenCount = 256;
/// The number of pieces on the board selects one of these sets of output weights; see outputBucketOf().
inline constexpr std::size_t outputBucketCount = 8;

inline constexpr std::size_t parameterCount =
    (inputCount + 1 + 2 * outputBucketCount) * hiddenCount + outputBucketCount;

/// This integer represents 1.0 in the hidden layer. A unit's sum is clipped to the range from 0 to this, and
/// then squared.
inline constexpr int hiddenScale = 255;
/// This integer represents 1.0 in an output weight.
inline constexpr int outputScale = 64;
/// Output weights are limited to this, so that a clipped sum times a weight fits in 16 bits.
inline constexpr int largestOutputWeight = 127;
/// A network output of 1.0 is worth this many centipawns.
inline constexpr int centipawnsPerUnit = 300;

/// This integer represents 1.0 in an output bias.
inline constexpr int outputBiasScale = hiddenScale * outputScale / 4;

/// Maps pieces to network inputs as one side sees the board: from its own end, and mirrored if necessary so
/// that its king is on files a to d.
class Perspective {
public:
    Perspective() = default;
    Perspective(Color side, Square king)
        : side_(side),
          flips_(static_cast<std::uint8_t>((side == Color::Black ? 56 : 0) |
                                           (fileOf(king) >= File::E ? 7 : 0))) {}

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
};

/// Returns the output bucket for a number of pieces, counting kings and pawns. Each bucket covers four
/// counts.
constexpr std::size_t outputBucketOf(int pieces) {
    return static_cast<std::size_t>(pieces - 1) / 4;
}

/// The network's weights and biases, in the order of weights.bin, where each is a big-endian 16-bit integer.
/// The engine uses integers for `Number`, and the trainer floats.
template <typename Number>
struct alignas(64) Parameters {
    using Layer = std::array<Number, hiddenCount>;

    std::array<Layer, inputCount> inputWeights;
    Layer hiddenBiases;
    /// Each bucket has a row for the perspective of the side to move, and then one for the other side's.
    std::array<std::array<Layer, 2>, outputBucketCount> outputWeights;
    std::array<Number, outputBucketCount> outputBiases;

    /// Calls `visit(row, scale)` for each row in file order. The row is a span, and the scale is the integer
    /// that represents 1.0 in it.
    template <typename Visit>
    void forEachRow(Visit visit) {
        for (Layer& row : inputWeights)
            visit(std::span<Number>(row), hiddenScale);
        visit(std::span<Number>(hiddenBiases), hiddenScale);
        for (auto& bucket : outputWeights) {
            for (Layer& row : bucket)
                visit(std::span<Number>(row), outputScale);
        }
        visit(std::span<Number>(outputBiases), outputBiasScale);
    }
};

} // namespace adoube::network

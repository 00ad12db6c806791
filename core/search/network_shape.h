#pragma once

#include "rules/board.h"

#include <span>

/// The evaluation is a network of one hidden layer, which sees the board once from each side. The engine and
/// the trainer share its shape.
namespace adoube::network {

inline constexpr std::size_t inputCount = std::size_t{2} * 6 * 64;
inline constexpr std::size_t hiddenCount = 256;
/// There is a set of output weights for each four men on the board.
inline constexpr std::size_t stageCount = 8;

inline constexpr std::size_t parameterCount = (inputCount + 1 + 2 * stageCount) * hiddenCount + stageCount;

/// A hidden unit's sum is clipped to 0..hiddenScale, and then squared.
inline constexpr int hiddenScale = 255;
inline constexpr int outputScale = 64;
/// So that a clipped sum times an output weight fits sixteen bits.
inline constexpr int largestOutputWeight = 127;
inline constexpr int centipawnsPerUnit = 300;

inline constexpr int outputBiasScale = hiddenScale * outputScale / 4;

/// One side's way of looking: from its own end, and mirrored if need be so that its king is on the left.
class View {
public:
    View() = default;
    View(Color side, Square king)
        : side_(side),
          flips_(static_cast<std::uint8_t>((side == Color::Black ? 56 : 0) |
                                           (fileOf(king) >= File::E ? 7 : 0))) {}

    std::size_t inputOf(Piece piece, Square square) const {
        const int input =
            (piece.color == side_ ? 0 : 6 * 64) + 64 * indexOf(piece.role) + (indexOf(square) ^ flips_);
        return static_cast<std::size_t>(input);
    }

    bool operator==(const View&) const = default;

private:
    Color side_ = Color::White;
    std::uint8_t flips_ = 0;
};

constexpr std::size_t stageOf(int pieces) {
    return static_cast<std::size_t>(pieces - 1) / 4;
}

/// In the order of the weights file, where each is sixteen bits, the high byte first.
template <typename Number>
struct alignas(64) Parameters {
    using Layer = std::array<Number, hiddenCount>;

    std::array<Layer, inputCount> inputWeights;
    Layer hiddenBiases;
    std::array<std::array<Layer, 2>, stageCount> outputWeights; ///< for the mover's view, then the other's
    std::array<Number, stageCount> outputBiases;

    /// Calls `visit` with each row, as a span, and the scale of its whole numbers.
    template <typename Visit>
    void forEachRow(Visit visit) {
        for (Layer& row : inputWeights)
            visit(std::span<Number>(row), hiddenScale);
        visit(std::span<Number>(hiddenBiases), hiddenScale);
        for (auto& stage : outputWeights) {
            for (Layer& row : stage)
                visit(std::span<Number>(row), outputScale);
        }
        visit(std::span<Number>(outputBiases), outputBiasScale);
    }
};

} // namespace adoube::network

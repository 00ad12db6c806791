#include "search/evaluation.h"

#include "search/endgame.h"

#include "search/shatranj_evaluation.h"
#include <algorithm>

namespace adoube {
namespace {

/// Collects the input weight rows of some pieces on their squares, from one perspective.
template <std::size_t Capacity>
class WeightRows {
public:
    WeightRows(const network::Weights& weights, network::Perspective perspective)
        : weights_(weights), perspective_(perspective) {}

    void add(Piece piece, Square square) {
        rows_[count_++] = &weights_.inputWeights[perspective_.inputOf(piece, square)];
    }
    std::span<const network::Row* const> all() const { return std::span(rows_).first(count_); }

private:
    const network::Weights& weights_;
    network::Perspective perspective_;
    std::array<const network::Row*, Capacity> rows_{};
    std::size_t count_ = 0;
};

} // namespace

void Accumulator::reset(const Position& position, const network::Kernels& kernels) {
    for (const Color side : allColors)
        resetPerspective(side, position, kernels);
}

void Accumulator::resetPerspective(Color side, const Position& position, const network::Kernels& kernels) {
    perspectives_[side] = {side, position.king(side)};
    WeightRows<32> pieces(network::weights(), perspectives_[side]);
    for (const Square square : position.board().occupied())
        pieces.add(*position.board().pieceAt(square), square);
    kernels.update(sums_[side], network::weights().hiddenBiases, pieces.all(), {});
}

void Accumulator::update(const Accumulator& parent, const Position& before, Move move, const Position& after,
                         const network::Kernels& kernels) {
    if (move.isPass()) {
        *this = parent;
        return;
    }
    const network::Weights& weights = network::weights();
    const Color mover = before.turn();
    const Role role = before.board().roleAt(move.from());
    const auto victim = before.capturedBy(move);
    for (const Color side : allColors) {
        perspectives_[side] = parent.perspectives_[side];
        if (role == Role::King && network::Perspective(side, after.king(side)) != perspectives_[side]) {
            resetPerspective(side, after, kernels);
            continue;
        }
        WeightRows<2> arrived(weights, perspectives_[side]);
        WeightRows<2> left(weights, perspectives_[side]);
        left.add({mover, role}, move.from());
        arrived.add({mover, move.promotion().value_or(role)}, move.landing());
        if (move.isCastling() && before.board().occupied().contains(move.to())) {
            left.add({mover, Role::Rook}, move.to());
            arrived.add({mover, Role::Rook}, move.castledRookSquare());
        } else if (victim) {
            left.add({opposite(mover), *victim}, before.victimSquare(move));
        }
        kernels.update(sums_[side], parent.sums_[side], arrived.all(), left.all());
    }
}

Value Accumulator::evaluate(const Position& position, const network::Kernels& kernels) const {
    using namespace network;
    // The network's score is capped at about the lowest mop-up value, so that the search aims for a bare
    // king.
    constexpr std::int64_t largest = 3000;
    if (const auto mopUp = bareKingValue(position))
        return *mopUp;
    const Board& board = position.board();
    const Color us = position.turn();
    const Weights& all = weights();
    const std::size_t bucket = outputBucketOf(board.occupied().count());
    const std::int64_t weightedSum =
        std::int64_t{kernels.outputSum(sums_[us], all.outputWeights[bucket][0])} +
        kernels.outputSum(sums_[opposite(us)], all.outputWeights[bucket][1]);
    constexpr std::int64_t unit = std::int64_t{hiddenScale} * hiddenScale * outputScale;
    const std::int64_t output = weightedSum + all.outputBiases[bucket] * (unit / outputBiasScale);
    const auto value = static_cast<Value>(std::clamp(output * centipawnsPerUnit / unit, -largest, largest));
    // The score shrinks as the fifty-move counter rises, which pushes the better side to make progress.
    const int fiftyMoveScale = 200 - std::min(100, position.halfmoveClock());
    return (cannotForceMate(board, value > 0 ? us : opposite(us)) ? value * 3 / 100 : value) *
           fiftyMoveScale / 200;
}

Value evaluate(const Position& position, const network::Kernels& kernels) {
    if (position.isShatranj())
        return evaluateShatranj(position);
    Accumulator accumulator;
    accumulator.reset(position, kernels);
    return accumulator.evaluate(position, kernels);
}

} // namespace adoube

#include "search/evaluation.h"

#include "search/endgame.h"

#include <algorithm>

namespace adoube {
namespace {

/// The weights of some men on their squares, in one view.
template <std::size_t Capacity>
class WeightRows {
public:
    WeightRows(const network::Weights& weights, network::View view) : weights_(weights), view_(view) {}

    void add(Piece piece, Square square) {
        rows_[count_++] = &weights_.inputWeights[view_.inputOf(piece, square)];
    }
    std::span<const network::Row* const> all() const { return std::span(rows_).first(count_); }

private:
    const network::Weights& weights_;
    network::View view_;
    std::array<const network::Row*, Capacity> rows_{};
    std::size_t count_ = 0;
};

} // namespace

void Accumulator::reset(const Position& position, const network::Kernels& kernels) {
    for (const Color side : allColors)
        resetView(side, position, kernels);
}

void Accumulator::resetView(Color side, const Position& position, const network::Kernels& kernels) {
    views_[side] = {side, position.king(side)};
    WeightRows<32> pieces(network::weights(), views_[side]);
    for (const Square square : position.board().occupied())
        pieces.add(*position.board().pieceAt(square), square);
    kernels.update(sums_[side], network::weights().hiddenBiases, pieces.all(), {});
}

void Accumulator::follow(const Accumulator& parent, const Position& before, Move move, const Position& after,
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
        views_[side] = parent.views_[side];
        if (role == Role::King && network::View(side, after.king(side)) != views_[side]) {
            resetView(side, after, kernels);
            continue;
        }
        WeightRows<2> arrived(weights, views_[side]);
        WeightRows<2> left(weights, views_[side]);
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
    // Below any hunt of a bare king, so that the search is glad to reach one.
    constexpr std::int64_t largest = 3000;
    if (const auto hunt = bareKingValue(position))
        return *hunt;
    const Board& board = position.board();
    const Color us = position.turn();
    const Weights& all = weights();
    const std::size_t stage = stageOf(board.occupied().count());
    const std::int64_t weighed = std::int64_t{kernels.weigh(sums_[us], all.outputWeights[stage][0])} +
                                 kernels.weigh(sums_[opposite(us)], all.outputWeights[stage][1]);
    constexpr std::int64_t unit = std::int64_t{hiddenScale} * hiddenScale * outputScale;
    const std::int64_t output = weighed + all.outputBiases[stage] * (unit / outputBiasScale);
    const auto value = static_cast<Value>(std::clamp(output * centipawnsPerUnit / unit, -largest, largest));
    // An advantage fades as the fifty moves run out, which urges the leader on.
    const int freshness = 200 - std::min(100, position.halfmoveClock());
    return (isShortOfMate(board, value > 0 ? us : opposite(us)) ? value * 3 / 100 : value) * freshness / 200;
}

Value evaluate(const Position& position, const network::Kernels& kernels) {
    Accumulator accumulator;
    accumulator.reset(position, kernels);
    return accumulator.evaluate(position, kernels);
}

} // namespace adoube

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
    explicit WeightRows(network::Perspective perspective)
        : weights_(network::weights().inputWeights[perspective.kingBucket()]), perspective_(perspective) {}

    void add(Piece piece, Square square) { rows_[count_++] = &weights_[perspective_.inputOf(piece, square)]; }
    /// Adds the pieces of `board` that `other` lacks.
    void addDifference(const Board& board, const Board& other) {
        for (const Color color : allColors) {
            for (const Role role : allRoles) {
                for (const Square square : board.pieces(color, role) & ~other.pieces(color, role))
                    add({color, role}, square);
            }
        }
    }
    std::span<const network::Row* const> all() const { return std::span(rows_).first(count_); }

private:
    const std::array<network::Row, network::inputCount>& weights_;
    network::Perspective perspective_;
    std::array<const network::Row*, Capacity> rows_{};
    std::size_t count_ = 0;
};

std::size_t slotOf(Color side) {
    return static_cast<std::size_t>(indexOf(side));
}

} // namespace

const network::Row& AccumulatorCache::sumsOf(Color side, const Position& position,
                                             const network::Kernels& kernels) {
    const network::Perspective perspective(side, position.king(side));
    network::Row& sums = sums_[perspective.index()];
    std::optional<Board>& board = boards_[perspective.index()];
    if (!board) {
        board.emplace();
        sums = network::weights().hiddenBiases;
    }
    WeightRows<32> arrived(perspective);
    WeightRows<32> left(perspective);
    arrived.addDifference(position.board(), *board);
    left.addDifference(*board, position.board());
    kernels.update(sums, sums, arrived.all(), left.all());
    board = position.board();
    return sums;
}

void Accumulator::reset(const Position& position, const network::Kernels& kernels) {
    for (const Color side : allColors) {
        perspectives_[side] = {side, position.king(side)};
        WeightRows<32> pieces(perspectives_[side]);
        pieces.addDifference(position.board(), {});
        kernels.update(sums_[slotOf(side)], network::weights().hiddenBiases, pieces.all(), {});
    }
}

void Accumulator::update(const Accumulator& parent, const Position& before, Move move, const Position& after,
                         AccumulatorCache& cache, const network::Kernels& kernels) {
    perspectives_ = parent.perspectives_;
    if (move.isPass()) {
        for (const Color side : allColors)
            kernels.update(sums_[slotOf(side)], parent.sums_[slotOf(side)], {}, {});
        return;
    }
    const Color mover = before.turn();
    const Role role = before.board().roleAt(move.from());
    const auto victim = before.capturedBy(move);
    if (role == Role::King)
        perspectives_[mover] = {mover, move.landing()};
    for (const Color side : allColors) {
        if (role == Role::King && perspectives_[side] != parent.perspectives_[side]) {
            kernels.update(sums_[slotOf(side)], cache.sumsOf(side, after, kernels), {}, {});
            continue;
        }
        WeightRows<2> arrived(perspectives_[side]);
        WeightRows<2> left(perspectives_[side]);
        left.add({mover, role}, move.from());
        arrived.add({mover, move.promotion().value_or(role)}, move.landing());
        if (move.isCastling() && before.board().occupied().contains(move.to())) {
            left.add({mover, Role::Rook}, move.to());
            arrived.add({mover, Role::Rook}, move.castledRookSquare());
        } else if (victim) {
            left.add({opposite(mover), *victim}, before.victimSquare(move));
        }
        kernels.update(sums_[slotOf(side)], parent.sums_[slotOf(side)], arrived.all(), left.all());
    }
}

Value Accumulator::evaluate(const Position& position, const network::Kernels& kernels) const {
    using namespace network;
    // The network's score is capped at about the lowest mop-up value, so that the search aims for a bare
    // king.
    constexpr std::int64_t largest = 3000;
    const Board& board = position.board();
    if (board.isBare(Color::White) || board.isBare(Color::Black)) {
        if (const auto mopUp = bareKingValue(position))
            return *mopUp;
    }
    const Color us = position.turn();
    const Weights& all = weights();
    const std::size_t bucket = outputBucketOf(board.occupied().count());
    const std::int64_t weightedSum =
        kernels.outputSum(sums_[slotOf(us)], sums_[slotOf(opposite(us))], all.outputWeights[bucket]);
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

#pragma once

#include "rules/position.h"
#include "search/network.h"
#include "search/value.h"

namespace adoube {

/// Keeps the sums of the last board seen from each perspective. When a king changes the perspective, only
/// the pieces that differ from that board need adding or removing.
class AccumulatorCache {
public:
    /// Returns the sums of a position from the perspective of `side`.
    const network::Row& sumsOf(Color side, const Position& position, const network::Kernels& kernels);

private:
    std::array<network::Row, network::Perspective::count> sums_;
    std::array<std::optional<Board>, network::Perspective::count> boards_;
};

/// The NNUE accumulator: the hidden layer's sums for one position, from both sides' perspectives. A move
/// changes only a few inputs, so the sums are updated incrementally. The search keeps one for each ply.
class Accumulator {
public:
    /// Computes the sums for a position from scratch.
    void reset(const Position& position, const network::Kernels& kernels);
    /// Computes the sums for `after` from those of `parent`, which belong to `before`. The move may be a null
    /// move.
    void update(const Accumulator& parent, const Position& before, Move move, const Position& after,
                AccumulatorCache& cache, const network::Kernels& kernels);

    /// Returns the static evaluation in centipawns for the side to move. `position` must be the one that the
    /// sums belong to. The result is never a mate score, and is reliable only in a quiet position. It is
    /// bareKingValue() where that applies. Otherwise it is the network's output, scaled down as the
    /// fifty-move counter rises or if the better side cannot force mate.
    Value evaluate(const Position& position, const network::Kernels& kernels) const;

private:
    /// These are left uninitialised, because a search has over a hundred accumulators and may use only a few.
    std::array<network::Row, 2> sums_;
    ByColor<network::Perspective> perspectives_;
};

/// Returns the static evaluation in centipawns for the side to move, using a fresh accumulator or, for
/// shatranj, evaluateShatranj().
Value evaluate(const Position& position, const network::Kernels& kernels = network::fastestKernels());

} // namespace adoube

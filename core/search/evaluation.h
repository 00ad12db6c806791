#pragma once

#include "rules/position.h"
#include "search/network.h"
#include "search/value.h"

namespace adoube {

/// The NNUE accumulator: the hidden layer's sums for one position, from both sides' perspectives. A move
/// changes only a few inputs, so the sums are updated incrementally. The search keeps one for each ply.
class Accumulator {
public:
    /// Computes the sums for a position from scratch.
    void reset(const Position& position, const network::Kernels& kernels);
    /// Computes the sums for `after` from those of `parent`, which belong to `before`. The move may be a null
    /// move.
    void update(const Accumulator& parent, const Position& before, Move move, const Position& after,
                const network::Kernels& kernels);

    /// Returns the static evaluation in centipawns for the side to move. `position` must be the one that the
    /// sums belong to. The result is never a mate score, and is reliable only in a quiet position. It is
    /// bareKingValue() where that applies. Otherwise it is the network's output, scaled down as the
    /// fifty-move counter rises or if the better side cannot force mate.
    Value evaluate(const Position& position, const network::Kernels& kernels) const;

private:
    void resetPerspective(Color side, const Position& position, const network::Kernels& kernels);

    alignas(64) ByColor<network::Row> sums_{};
    ByColor<network::Perspective> perspectives_;
};

/// Returns the static evaluation in centipawns for the side to move, using a fresh accumulator or, for
/// shatranj, evaluateShatranj().
Value evaluate(const Position& position, const network::Kernels& kernels = network::fastestKernels());

} // namespace adoube

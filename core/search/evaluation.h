#pragma once

#include "rules/position.h"
#include "search/network.h"
#include "search/value.h"

namespace adoube {

/// The hidden layer's sums for one position. A move changes only a few of their terms.
class Accumulator {
public:
    void reset(const Position& position, const network::Kernels& kernels);
    /// For the position `after` a move or a pass from that of `parent`.
    void follow(const Accumulator& parent, const Position& before, Move move, const Position& after,
                const network::Kernels& kernels);

    /// The worth of that position, if it is quiet, to the side to move; never a mate.
    Value evaluate(const Position& position, const network::Kernels& kernels) const;

private:
    void resetView(Color side, const Position& position, const network::Kernels& kernels);

    alignas(64) ByColor<network::Row> sums_{};
    ByColor<network::View> views_;
};

/// From nothing.
Value evaluate(const Position& position, const network::Kernels& kernels = network::fastestKernels());

} // namespace adoube

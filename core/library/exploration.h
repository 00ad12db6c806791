#pragma once

#include "library/collection_index.h"
#include "library/filter.h"

#include <stop_token>

namespace adoube {

struct Tally {
    EnumArray<Result, std::uint64_t, 4> byResult;
    std::uint64_t ratedGames = 0;
    std::uint64_t ratingSum = 0; ///< of the mover

    std::uint64_t games() const;
    /// 0 if no mover was rated.
    Rating meanRating() const;
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// What was played from one position. A game counts once, where it first reached it.
struct Exploration {
    struct Continuation {
        Move move;
        Tally tally;

        bool operator==(const Continuation&) const = default;
    };

    static constexpr std::size_t mostGames = 200;

    std::vector<Continuation> moves; ///< the commonest first
    Tally all;                       ///< with the games that ended there
    Hits games;                      ///< the best rated first
};

/// It searches on all cores. After a stop, the answer is incomplete.
Exploration explore(const CollectionIndex& catalogue, const Position& position, const GameFilter& filter = {},
                    const std::stop_token& stop = {});

} // namespace adoube

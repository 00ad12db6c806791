#pragma once

#include "library/collection_index.h"
#include "library/filter.h"

#include <stop_token>

namespace adoube {

/// The results and ratings of a set of games that reached one position.
struct Tally {
    EnumArray<Result, std::uint64_t, 4> byResult; ///< The number of games with each result.
    std::uint64_t ratedGames = 0; ///< The number of games in which the player to move has a rating.
    std::uint64_t ratingSum = 0;  ///< The sum of those ratings.

    std::uint64_t games() const;
    /// Returns the mean rating of the player to move, or 0 if no game has one.
    Rating meanRating() const;
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// What the opening explorer shows: the moves that a file's games played from one position. A game counts
/// once, at the first time that it reached the position.
struct Exploration {
    /// A move from the position, with the tally of the games in which it was played.
    struct Continuation {
        Move move;
        Tally tally;

        bool operator==(const Continuation&) const = default;
    };

    /// The limit on the size of `games`.
    static constexpr std::size_t maxGames = 200;

    std::vector<Continuation> moves; ///< The most often played move comes first.
    Tally all;  ///< All games that reached the position, including those that ended there.
    Hits games; ///< The highest rated of those games, best first, by the mean of the players' known ratings.
};

/// Gathers the statistics of a position from the games that pass the filter. It uses all cores and blocks
/// until it is done. If a stop is requested, the result is incomplete.
Exploration explore(const CollectionIndex& collection, const Position& position,
                    const GameFilter& filter = {}, const std::stop_token& stop = {});

} // namespace adoube

#pragma once

#include "rules/move.h"
#include "rules/zobrist.h"
#include "search/value.h"

#include <cstdlib>
#include <memory>
#include <optional>
#include <span>

namespace adoube {

enum class Megabytes : std::uint32_t {};

/// Says whether a stored value is an upper bound (the search failed low), a lower bound (it failed high) or
/// exact.
enum class Bound : std::uint8_t { Upper = 1, Lower, Exact };

/// The result of searching one position to `depth` plies, as the transposition table stores it.
struct TranspositionEntry {
    /// This is the best move, or a pass if there is none. After a key collision it may be illegal, so it is
    /// only ever compared with legal moves.
    Move move;
    Value value = 0;
    int depth = 0;
    Bound bound = Bound::Exact;
    /// This is true if the position has been on a principal variation.
    bool wasPv = false;

    /// Returns whether the value answers a search with this window: it is exact, a lower bound of at least
    /// `beta`, or an upper bound of at most `alpha`. The caller checks the depth.
    bool allowsCutoff(Value alpha, Value beta) const {
        return bound == Bound::Exact || (bound == Bound::Lower ? value >= beta : value <= alpha);
    }
};

/// The transposition table: a cache of search results by position key. The Searcher owns it. Each entry is
/// one atomic word, so the search threads share it without locks.
class TranspositionTable {
public:
    /// Allocates a smaller table if that much memory is not available.
    explicit TranspositionTable(Megabytes size);

    /// Starts a new generation, so that existing entries are replaced more readily. Call it only between
    /// searches.
    void newSearch() { ++generation_; }

    /// Starts loading the key's bucket into the processor's cache, ahead of find().
    void prefetch(PositionKey key) const;
    /// Returns the entry for a position, if there is one. `ply` is the position's distance from the root. It
    /// is needed because the table counts mates from the position, and the search counts them from the root.
    std::optional<TranspositionEntry> find(PositionKey key, int ply) const;
    /// Stores an entry, unless it is a bound and this generation already has a much deeper result for the
    /// position. `ply` is as in find(). An entry without a move keeps the position's stored move.
    void store(PositionKey key, int ply, TranspositionEntry entry);

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::span<std::uint64_t> bucketOf(PositionKey key) const;

    std::unique_ptr<void, Free> memory_;
    std::uint64_t* words_ = nullptr;
    std::size_t bucketCount_;
    std::uint64_t generation_ = 0;
};

} // namespace adoube

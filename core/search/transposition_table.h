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

enum class Bound : std::uint8_t { Upper = 1, Lower, Exact };

struct HashEntry {
    Move move; ///< may belong to another position, so it is only ever compared with legal moves
    Value value = 0;
    int depth = 0;
    Bound bound = Bound::Exact;

    bool settles(Value alpha, Value beta) const {
        return bound == Bound::Exact || (bound == Bound::Lower ? value >= beta : value <= alpha);
    }
};

/// What the search has learnt of positions. An entry is one atomic word, so threads share it without locks.
class TranspositionTable {
public:
    /// Takes less if that much memory cannot be had.
    explicit TranspositionTable(Megabytes size);

    /// Makes all present entries the first to be replaced.
    void age() { ++generation_; }

    /// Begins to fetch what find() will want.
    void prefetch(PositionKey key) const;
    /// Mates are stored as counted from the position itself; `ply` converts them from and to the root.
    std::optional<HashEntry> find(PositionKey key, int ply) const;
    void store(PositionKey key, int ply, HashEntry entry);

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

#pragma once

#include "library/block_index.h"

namespace adoube {

/// The index of a whole file as it now stands, edits included. It is cheap to copy, and any thread may read
/// it.
class CollectionIndex {
public:
    /// Consecutive games of one segment.
    struct Stretch {
        std::size_t place = 0; ///< of the first, in the segment
        std::size_t count = 0;
        std::size_t game = 0; ///< of the first, in the file
    };
    /// One segment's games up to the next of another segment's: the unit of a search's work.
    struct Part {
        std::shared_ptr<const BlockIndex> segment;
        std::vector<Stretch> stretches;
    };

    void append(std::shared_ptr<const BlockIndex> segment, std::size_t place, std::size_t count);

    std::size_t size() const { return size_; }
    const std::vector<Part>& parts() const { return parts_; }
    IndexedGame operator[](std::size_t game) const;

private:
    std::vector<Part> parts_;
    std::size_t size_ = 0;
};

/// Calls `visit` with the number in the file and the place in the segment of each of the part's games.
template <typename Visit>
void forEachGame(const CollectionIndex::Part& part, const Visit& visit) {
    for (const CollectionIndex::Stretch& stretch : part.stretches) {
        for (std::size_t i = 0; i < stretch.count; ++i)
            visit(stretch.game + i, stretch.place + i);
    }
}

/// A game that a search found, and the plies after which it had what was sought.
struct Hit {
    std::uint32_t game = 0;
    std::uint32_t ply = 0;

    bool operator==(const Hit&) const = default;
};

using Hits = std::vector<Hit>;

} // namespace adoube

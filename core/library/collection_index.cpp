#include "library/collection_index.h"

#include <algorithm>

namespace adoube {

void CollectionIndex::append(std::shared_ptr<const BlockIndex> block, std::size_t indexInBlock,
                             std::size_t count) {
    if (slices_.empty() || slices_.back().block != block)
        slices_.push_back({std::move(block)});
    slices_.back().ranges.push_back({indexInBlock, count, size_});
    size_ += count;
}

IndexedGame CollectionIndex::operator[](std::size_t game) const {
    assert(game < size_);
    const Slice& slice = *std::prev(std::ranges::upper_bound(
        slices_, game, {}, [](const Slice& candidate) { return candidate.ranges.front().firstInFile; }));
    const Range& range = *std::prev(std::ranges::upper_bound(slice.ranges, game, {}, &Range::firstInFile));
    return {*slice.block, range.firstInBlock + game - range.firstInFile};
}

} // namespace adoube

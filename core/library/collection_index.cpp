#include "library/collection_index.h"

#include <algorithm>

namespace adoube {

void CollectionIndex::append(std::shared_ptr<const BlockIndex> segment, std::size_t place,
                             std::size_t count) {
    if (parts_.empty() || parts_.back().segment != segment)
        parts_.push_back({std::move(segment)});
    parts_.back().stretches.push_back({place, count, size_});
    size_ += count;
}

IndexedGame CollectionIndex::operator[](std::size_t game) const {
    assert(game < size_);
    const Part& part = *std::prev(std::ranges::upper_bound(
        parts_, game, {}, [](const Part& candidate) { return candidate.stretches.front().game; }));
    const Stretch& stretch = *std::prev(std::ranges::upper_bound(part.stretches, game, {}, &Stretch::game));
    return {*part.segment, stretch.place + game - stretch.game};
}

} // namespace adoube

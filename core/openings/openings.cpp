#include "openings/openings.h"

#include "notation/ascii.h"
#include "notation/san.h"

namespace adoube {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the compiler counts the rows
constexpr Opening openingRows[] = {
#include "opening_rows.inc"
};

/// A hash table from position keys to openings. It uses open addressing, and is so sparse that most misses
/// take one probe.
class OpeningIndex {
public:
    OpeningIndex() {
        for (const Opening& opening : openingRows) {
            Position position;
            for (const std::string_view san : ascii::words(opening.moves))
                position.play(*parseSan(position, san));
            keys_.push_back(position.key());
            OpeningNumber& slot = slots_[slotOf(position.key())];
            if (slot == OpeningNumber::None)
                slot = static_cast<OpeningNumber>(keys_.size());
        }
    }

    OpeningNumber find(PositionKey key) const { return slots_[slotOf(key)]; }

private:
    std::size_t slotOf(PositionKey key) const {
        std::size_t slot = static_cast<std::size_t>(key) % slots_.size();
        while (slots_[slot] != OpeningNumber::None &&
               keys_[static_cast<std::size_t>(slots_[slot]) - 1] != key)
            slot = (slot + 1) % slots_.size();
        return slot;
    }

    std::vector<PositionKey> keys_;
    std::array<OpeningNumber, 1 << 15> slots_{};
};

} // namespace

std::span<const Opening> allOpenings() {
    return openingRows;
}

OpeningNumber openingNumberOf(PositionKey key) {
    // The start position is answered first, so that the index is not built while the program starts.
    static const PositionKey start = Position().key();
    if (key == start)
        return OpeningNumber::None;
    static const OpeningIndex index;
    return index.find(key);
}

std::optional<Opening> openingNumbered(OpeningNumber number) {
    return number == OpeningNumber::None ? std::nullopt : std::optional(openingRows[indexOf(number) - 1]);
}

std::optional<Opening> openingOf(const Position& position) {
    return openingNumbered(openingNumberOf(position.key()));
}

std::optional<Opening> openingAt(const Game& game, NodeId id) {
    for (;; id = game.parent(id)) {
        if (const auto opening = openingOf(game.position(id)); opening || id == NodeId::Root)
            return opening;
    }
}

} // namespace adoube

#include "openings/openings.h"

#include "notation/ascii.h"
#include "notation/san.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace adoube {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the compiler counts the rows
constexpr Opening openingRows[] = {
#include "opening_rows.inc"
};

/// Visits the position after each move of the opening's line.
template <typename Visit>
void forEachPosition(const Opening& opening, const Visit& visit) {
    Position position;
    for (const std::string_view san : ascii::words(opening.moves)) {
        position.play(*parseSan(position, san));
        visit(position);
    }
}

/// The name without its variation or any other name in brackets.
std::string_view headOf(const Opening& opening) {
    return ascii::trimmed(
        opening.name.substr(0, std::min(opening.name.find_first_of(":,("), opening.name.find(" with "))));
}

/// The table has both "Petrov" and "Petrov's defence".
std::string stemOf(std::string_view head) {
    for (const std::string_view ending : {" defence", " opening", " game", "'s"})
        head.remove_suffix(head.ends_with(ending) ? ending.size() : 0);
    return ascii::lowered(head);
}

/// A hash table from position keys to openings. It uses open addressing, and is so sparse that most misses
/// take one probe.
class OpeningIndex {
public:
    OpeningIndex() {
        for (const Opening& opening : openingRows) {
            PositionKey key{};
            forEachPosition(opening, [&](const Position& position) { key = position.key(); });
            keys_.push_back(key);
            OpeningNumber& slot = slots_[slotOf(key)];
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

std::string_view familyOf(const Opening& opening) {
    static const auto fullestHeads = [] {
        std::map<std::string, std::string_view> heads;
        for (const Opening& row : openingRows) {
            std::string_view& head = heads[stemOf(headOf(row))];
            head = std::ranges::max(head, headOf(row), {}, &std::string_view::size);
        }
        return heads;
    }();
    return fullestHeads.at(stemOf(headOf(opening)));
}

std::optional<NodeId> firstMoveOutOfOpenings(const Game& game) {
    static const std::unordered_set<PositionKey> known = [] {
        std::unordered_set keys{Position().key()};
        for (const Opening& opening : openingRows)
            forEachPosition(opening, [&](const Position& position) { keys.insert(position.key()); });
        return keys;
    }();
    for (NodeId id = game.endOfLine();; id = game.parent(id)) {
        if (known.contains(game.position(id).key()))
            return game.next(id);
        if (id == NodeId::Root)
            return std::nullopt;
    }
}

std::optional<Opening> openingAt(const Game& game, NodeId id) {
    for (;; id = game.parent(id)) {
        if (const auto opening = openingOf(game.position(id)); opening || id == NodeId::Root)
            return opening;
    }
}

} // namespace adoube

#include "insight/openings.h"

#include "notation/ascii.h"
#include "notation/san.h"

#include <unordered_map>

namespace adoube {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the compiler counts the rows
constexpr Opening openingRows[] = {
#include "opening_rows.inc"
};

using OpeningIndex = std::unordered_map<PositionKey, const Opening*>;

OpeningIndex indexOpenings() {
    OpeningIndex index;
    for (const Opening& opening : openingRows) {
        Position position;
        for (const std::string_view san : ascii::words(opening.moves))
            position.play(*parseSan(position, san));
        index.try_emplace(position.key(), &opening);
    }
    return index;
}

} // namespace

std::span<const Opening> allOpenings() {
    return openingRows;
}

std::optional<Opening> openingOf(const Position& position) {
    // So that the index is not built while the program starts.
    if (position.key() == Position().key())
        return std::nullopt;
    static const OpeningIndex index = indexOpenings();
    const auto found = index.find(position.key());
    return found == index.end() ? std::nullopt : std::optional(*found->second);
}

std::optional<Opening> openingAt(const Game& game, NodeId id) {
    for (;; id = game.parent(id)) {
        if (const auto opening = openingOf(game.position(id)); opening || id == NodeId::Root)
            return opening;
    }
}

} // namespace adoube

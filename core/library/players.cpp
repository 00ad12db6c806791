#include "library/players.h"

#include "library/folding.h"
#include "notation/ascii.h"

#include <algorithm>
#include <unordered_map>

namespace adoube {

std::vector<PlayerCount> playersOf(const CollectionIndex& collection) {
    std::vector<PlayerCount> players;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const CollectionIndex::Slice& slice : collection.slices()) {
        forEachGame(slice, [&](std::size_t /*number*/, std::size_t indexInBlock) {
            const IndexedGame game(*slice.block, indexInBlock);
            for (const Color color : allColors) {
                const std::string_view name = game.foldedText(playerField(color));
                if (name.empty())
                    continue;
                const auto [place, isNew] = places.try_emplace(name, players.size());
                if (isNew)
                    players.push_back({std::string(game.text(playerField(color)))});
                ++players[place->second].games;
            }
        });
    }
    std::ranges::stable_sort(players, std::greater(), &PlayerCount::games);
    return players;
}

std::vector<PlayerCount> playersNamed(std::span<const PlayerCount> players, std::string_view name) {
    const std::string sought = folded(name);
    const std::vector<std::string_view> words = ascii::words(sought);
    std::vector<PlayerCount> found;
    for (const PlayerCount& player : players) {
        const std::string known = folded(player.name);
        if (known == sought)
            return {player};
        if (!words.empty() && std::ranges::all_of(words, [&](std::string_view word) {
                return known.find(word) != std::string::npos;
            }))
            found.push_back(player);
    }
    return found;
}

} // namespace adoube

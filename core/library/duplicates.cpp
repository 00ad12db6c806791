#include "library/duplicates.h"

#include "notation/ascii.h"

#include <algorithm>

namespace adoube {
namespace {

/// Shorter games are played over and over, even by the same two people.
constexpr std::size_t distinctivePlies = 20;
/// Longer ones are not played twice.
constexpr std::size_t uniquePlies = 60;

Digest fingerprintOf(const IndexedGame& game) {
    const std::span<const Move> moves = game.moves();
    auto print = static_cast<std::uint64_t>(game.start().position.key());
    const auto add = [&print](Digest digest) { print = print * 31 + static_cast<std::uint64_t>(digest); };
    add(digestOf({reinterpret_cast<const char*>(moves.data()), moves.size_bytes()}));
    if (moves.size() < distinctivePlies) {
        for (const Field field : allFields)
            add(digestOf(game.foldedText(field)));
    }
    return Digest{print};
}

bool mayBeOnePlayer(std::string_view one, std::string_view other) {
    if (one == other)
        return true;
    // A name that is missing agrees with no other, or the named game might be deleted for the nameless.
    const auto holdsAllOf = [](std::string_view name, std::string_view shorter) {
        const std::vector<std::string_view> held = ascii::words(name);
        const auto isHeld = [&](std::string_view word) {
            return std::ranges::find(held, word) != held.end();
        };
        const std::vector<std::string_view> words = ascii::words(shorter);
        // An initial stands for any other word that begins with it.
        const auto isEchoed = [&](std::string_view word) {
            return isHeld(word) ||
                   (word.size() == 1 && std::ranges::any_of(held, [&](std::string_view full) {
                        return full.starts_with(word) && std::ranges::find(words, full) == words.end();
                    }));
        };
        return std::ranges::all_of(words, isEchoed) && std::ranges::any_of(words, isHeld);
    };
    return holdsAllOf(one, other) || holdsAllOf(other, one);
}

bool mayAgree(int one, int other) {
    return one == other || one == 0 || other == 0;
}

bool areCopies(const IndexedGame& one, const IndexedGame& other) {
    const GameDate first = one.heading().date;
    const GameDate second = other.heading().date;
    const bool mayBeOneDay = mayAgree(first.month, second.month) && mayAgree(first.day, second.day);
    return std::ranges::equal(one.moves(), other.moves()) && mayAgree(first.year, second.year) &&
           (mayBeOneDay || one.moves().size() >= uniquePlies) &&
           mayAgree(indexOf(one.entry().result), indexOf(other.entry().result)) &&
           std::ranges::all_of(allColors, [&](Color color) {
               return mayBeOnePlayer(one.foldedText(playerField(color)),
                                     other.foldedText(playerField(color)));
           });
}

} // namespace

Duplicates findDuplicates(const Catalogue& catalogue, const Hits& among, const std::stop_token& stop) {
    std::vector<std::pair<Digest, std::uint32_t>> prints;
    for (std::uint32_t i = 0; i < among.size() && !stop.stop_requested(); ++i) {
        // The index knows too little of a game that could not be read whole.
        if (const IndexedGame game = catalogue[among[i].game]; game.entry().problemCount == 0)
            prints.emplace_back(fingerprintOf(game), i);
    }
    std::ranges::sort(prints);

    std::vector<std::pair<std::uint32_t, std::uint32_t>>
        pairs; // a first copy and another, as places in `among`
    std::vector<std::vector<std::uint32_t>> groups;
    for (std::size_t i = 0; i < prints.size() && !stop.stop_requested(); ++i) {
        if (i > 0 && prints[i].first != prints[i - 1].first)
            groups.clear();
        const std::uint32_t place = prints[i].second;
        const auto isCopy = [&](std::uint32_t earlier) {
            return areCopies(catalogue[among[earlier].game], catalogue[among[place].game]);
        };
        // A vague copy fits two games that do not fit each other, so every member is asked.
        const auto group = std::ranges::find_if(
            groups, [&](const auto& members) { return std::ranges::all_of(members, isCopy); });
        if (group == groups.end()) {
            groups.push_back({place});
            continue;
        }
        pairs.emplace_back(group->front(), place);
        if (constexpr std::size_t mostAsked = 32; group->size() < mostAsked)
            group->push_back(place);
    }
    std::ranges::sort(pairs);

    Duplicates duplicates;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i == 0 || pairs[i].first != pairs[i - 1].first)
            duplicates.games.push_back(among[pairs[i].first]);
        duplicates.games.push_back(among[pairs[i].second]);
        duplicates.copies.push_back(among[pairs[i].second].game);
    }
    std::ranges::sort(duplicates.copies);
    return duplicates;
}

} // namespace adoube

#include "study/player_profile.h"

#include "learning/fair_odds.h"
#include "library/folding.h"
#include "library/query.h"

#include <cmath>

namespace adoube {
namespace {

void addToRecord(PlayerRecord& record, const Example& example, const IndexedGame& game) {
    const BlockIndex::Entry& entry = game.entry();
    record.games.push_back(example);
    record.lastPlayed = std::max(record.lastPlayed, game.heading().date);
    if (const Rating own = entry.ratings[example.player]; own > 0)
        record.rating.add(own);
    if (entry.result == Result::Unfinished)
        return;
    const GameScore score = scoreFor(example.player, entry.result);
    ++record.results[score];
    if (const Rating opponent = entry.ratings[opposite(example.player)]; opponent > 0) {
        record.opponents.add(opponent);
        record.pointsAgainstRated.add(indexOf(score) / 2.0);
    }
}

std::vector<Example> gamesOfPlayer(const CollectionIndex& collection, std::string_view name) {
    const std::string sought = folded(name);
    std::vector<Example> games;
    for (const Hit hit : search(collection, {.filter = {.player = quotedName(name)}})) {
        const IndexedGame game = collection[hit.game];
        const bool isWhite = game.foldedText(Field::White) == sought;
        if (isWhite != (game.foldedText(Field::Black) == sought))
            games.push_back({.game = hit.game, .player = isWhite ? Color::White : Color::Black});
    }
    std::ranges::stable_sort(games, {},
                             [&](const Example& each) { return collection[each.game].heading().date; });
    return games;
}

} // namespace

std::optional<double> PlayerRecord::score() const {
    const int finished = results[GameScore::Win] + results[GameScore::Draw] + results[GameScore::Loss];
    if (finished == 0)
        return std::nullopt;
    return (100.0 * results[GameScore::Win] + 50.0 * results[GameScore::Draw]) / finished;
}

std::optional<Elo> PlayerRecord::performance() const {
    if (opponents.count() == 0)
        return std::nullopt;
    const double share = std::clamp(*pointsAgainstRated.value(), 1.0 / 101, 100.0 / 101);
    return static_cast<Elo>(std::max(0L, std::lround(*opponents.value() + ratingLeadFor(share))));
}

PlayerProfile profileOf(const CollectionIndex& collection, std::string_view name) {
    const std::vector<Example> games = gamesOfPlayer(collection, name);
    const auto dateOf = [&](const Example& each) { return collection[each.game].heading().date; };
    const auto firstDated =
        std::ranges::find_if(games, [&](const Example& each) { return dateOf(each).year > 0; });
    const bool isByMonth =
        firstDated != games.end() && dateOf(games.back()).year - dateOf(*firstDated).year < 3;

    PlayerProfile profile;
    ByColor<std::map<std::string_view, PlayerRecord>> openings;
    for (const Example& example : games) {
        const IndexedGame game = collection[example.game];
        addToRecord(profile.all, example, game);
        addToRecord(profile.byColor[example.player], example, game);
        if (const auto opening = openingNumbered(game.heading().opening))
            addToRecord(openings[example.player][familyOf(*opening)], example, game);
        if (const GameDate date = game.heading().date; date.year > 0)
            addToRecord(profile.trend[{date.year, isByMonth ? date.month : std::uint8_t{0}}], example, game);
        if (game.entry().result == winFor(opposite(example.player)))
            profile.losses.push_back(example);
    }
    for (const Color color : allColors) {
        for (auto& [family, record] : openings[color])
            profile.openings[color].push_back({family, std::move(record)});
        std::ranges::stable_sort(
            profile.openings[color], std::greater(),
            [](const PlayerProfile::OpeningRecord& each) { return each.record.games.size(); });
    }
    return profile;
}

} // namespace adoube

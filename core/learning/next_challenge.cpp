#include "learning/next_challenge.h"

#include "search/human/level.h"

#include <algorithm>
#include <ranges>

namespace adoube {
namespace {

constexpr int levelGap = 200;

/// OddsKind is in order of size, so this also serves the less common odds.
std::optional<OddsKind> largerOdds(OddsKind odds) {
    const auto* const found = std::ranges::upper_bound(commonOdds, odds);
    return found == commonOdds.end() ? std::nullopt : std::optional(*found);
}

std::optional<OddsKind> smallerOdds(OddsKind odds) {
    const auto* const found = std::ranges::lower_bound(commonOdds, odds);
    return found == commonOdds.begin() ? std::nullopt : std::optional(found[-1]);
}

std::optional<Challenge> againstAnotherLevel(Challenge next, bool isWon) {
    if (!next.strength)
        return isWon ? std::nullopt : std::optional(Challenge{strongestElo, next.odds, next.isGiving});
    const int rating = indexOf(*next.strength) + (isWon ? levelGap : -levelGap);
    if (rating < indexOf(weakestElo))
        return std::nullopt;
    next.strength = rating > indexOf(strongestElo) ? std::nullopt : std::optional(static_cast<Elo>(rating));
    return next;
}

} // namespace

std::optional<Challenge> nextChallenge(const Challenge& played, GameScore score) {
    if (score == GameScore::Draw || played.odds == OddsKind::Custom)
        return std::nullopt;
    const bool isWon = score == GameScore::Win;
    if (!played.odds) {
        if (!isWon && (!played.strength || played.strength == weakestElo))
            return Challenge{played.strength, OddsKind::Queen};
        if (isWon && !played.strength)
            return Challenge{played.strength, commonOdds.front(), true};
        return againstAnotherLevel(played, isWon);
    }
    if (isWon != played.isGiving) {
        const auto smaller = smallerOdds(*played.odds);
        return Challenge{played.strength, smaller, smaller && played.isGiving};
    }
    const auto larger = largerOdds(*played.odds);
    return larger ? Challenge{played.strength, larger, played.isGiving} : againstAnotherLevel(played, isWon);
}

} // namespace adoube

#include "learning/fair_odds.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace adoube {
namespace {

/// A rating for each strength at which the odds were measured.
using Ratings = std::array<int, 5>;
constexpr Ratings measuredGivers{1000, 1400, 1800, 2400, indexOf(fullStrengthElo)};

/// These are the receivers who score evenly against those givers: the mean of two runs of `levels-benchmark
/// odds`.
constexpr std::array<Ratings, allStandardOdds.size()> evenReceivers{{
#include "even_receivers.inc"
}};

/// Interpolates from one row of ratings to another. Beyond the ends, their difference stays constant.
Elo interpolated(Elo rating, const Ratings& from, const Ratings& to) {
    const int given = indexOf(rating);
    const auto above = static_cast<std::size_t>(std::ranges::lower_bound(from, given) - from.begin());
    const std::size_t low = std::max<std::size_t>(above, 1) - 1;
    const std::size_t high = std::min(above, from.size() - 1);
    const int beyond = given - from[low];
    const int rise = low == high ? beyond : beyond * (to[high] - to[low]) / (from[high] - from[low]);
    return static_cast<Elo>(std::max(0, to[low] + rise));
}

} // namespace

double ratingLeadFor(double share) {
    return 400 * std::log10(share / (1 - share));
}

double expectedScoreAt(double ratingLead) {
    return 1 / (1 + std::pow(10, -ratingLead / 400));
}

std::optional<Elo> levelReceiver(OddsKind kind, Elo giver) {
    if (kind == OddsKind::Custom)
        return std::nullopt;
    return interpolated(giver, measuredGivers, evenReceivers[static_cast<std::size_t>(kind)]);
}

std::optional<Elo> levelGiver(OddsKind kind, Elo receiver) {
    if (kind == OddsKind::Custom)
        return std::nullopt;
    return interpolated(receiver, evenReceivers[static_cast<std::size_t>(kind)], measuredGivers);
}

std::optional<OddsKind> fairOdds(Elo stronger, Elo weaker, std::span<const OddsKind> kinds) {
    // This is about the error of the measurements.
    constexpr int costOfRareOdds = 25;
    std::optional<OddsKind> fairest;
    int least = indexOf(stronger) - indexOf(weaker);
    for (const OddsKind kind : kinds) {
        const int error = std::abs(indexOf(*levelReceiver(kind, stronger)) - indexOf(weaker)) +
                          (std::ranges::count(commonOdds, kind) > 0 ? 0 : costOfRareOdds);
        if (error < least) {
            least = error;
            fairest = kind;
        }
    }
    return fairest;
}

} // namespace adoube

#include "learning/fair_odds.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace adoube {
namespace {

struct OddsRow {
    int giver;
    std::array<int, measuredOdds.size()> receivers;
};

/// These are the rounded results of `levels-benchmark odds`. Neighbouring values that came out in the wrong
/// order are placed either side of their mean.
constexpr std::array<OddsRow, 4> oddsRows{{
    {1000, {980, 890, 850, 830, 610, 530}},
    {1400, {1360, 1340, 1200, 1150, 1100, 950}},
    {1800, {1750, 1630, 1560, 1450, 1260, 1110}},
    {2400, {2280, 2260, 2100, 1910, 1720, 1550}},
}};

/// Interpolates from one column of the table to another. Beyond the table's ends, the difference between the
/// two ratings stays constant.
template <typename From, typename To>
std::optional<Elo> lookUp(OddsKind kind, Elo rating, From from, To to) {
    const auto column =
        static_cast<std::size_t>(std::ranges::find(measuredOdds, kind) - measuredOdds.begin());
    if (column == measuredOdds.size())
        return std::nullopt;
    const int given = indexOf(rating);
    const auto* above =
        std::ranges::find_if(oddsRows, [&](const OddsRow& row) { return from(row, column) >= given; });
    const OddsRow& low = above == oddsRows.begin() ? *above : above[-1];
    const OddsRow& high = above == oddsRows.end() ? low : *above;
    const int beyond = given - from(low, column);
    const int rise = &low == &high ? beyond
                                   : beyond * (to(high, column) - to(low, column)) /
                                         (from(high, column) - from(low, column));
    return static_cast<Elo>(std::max(0, to(low, column) + rise));
}

int giverIn(const OddsRow& row, std::size_t /*column*/) {
    return row.giver;
}

int receiverIn(const OddsRow& row, std::size_t column) {
    return row.receivers[column];
}

} // namespace

double expectedScoreAt(double ratingLead) {
    return 1 / (1 + std::pow(10, -ratingLead / 400));
}

std::optional<Elo> levelReceiver(OddsKind kind, Elo giver) {
    return lookUp(kind, giver, giverIn, receiverIn);
}

std::optional<Elo> levelGiver(OddsKind kind, Elo receiver) {
    return lookUp(kind, receiver, receiverIn, giverIn);
}

std::optional<OddsKind> fairOdds(Elo stronger, Elo weaker) {
    std::optional<OddsKind> fairest;
    int least = indexOf(stronger) - indexOf(weaker);
    for (const OddsKind kind : measuredOdds) {
        if (const int error = std::abs(indexOf(*levelReceiver(kind, stronger)) - indexOf(weaker));
            error < least) {
            least = error;
            fairest = kind;
        }
    }
    return fairest;
}

} // namespace adoube

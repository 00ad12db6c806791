#include "search/human/level.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr int eloPerRow = 400;
/// There is a row for every 400 Elo from weakestElo. Each is tuned to lose about as much per move as people
/// of that rating do; see docs/engines.md.
constexpr std::array<Level, 6> levelRows{{
    {.samples = 1, .nodes = 1, .temperature = 2000, .policyExponent = 0.73},
    {.samples = 1.1, .nodes = 1, .temperature = 2000, .policyExponent = 1.03},
    {.samples = 2, .nodes = 1, .temperature = 1100, .policyExponent = 1.65},
    {.samples = 4, .nodes = 10, .temperature = 400, .policyExponent = 2.2},
    {.samples = 8, .nodes = 80, .temperature = 130, .policyExponent = 2.2},
    {.samples = 16, .nodes = 500, .temperature = 45, .policyExponent = 2},
}};

} // namespace

Level levelFor(Elo strength) {
    const int above = indexOf(std::clamp(strength, weakestElo, strongestElo)) - indexOf(weakestElo);
    const std::size_t row = std::min(static_cast<std::size_t>(above / eloPerRow), levelRows.size() - 2);
    const double share = static_cast<double>(above) / eloPerRow - static_cast<double>(row);
    // Each doubling of a parameter is worth about the same strength, so rows are interpolated geometrically.
    const auto between = [&](double Level::* part) {
        return levelRows[row].*part * std::pow(levelRows[row + 1].*part / levelRows[row].*part, share);
    };
    return {between(&Level::samples), between(&Level::nodes), between(&Level::temperature),
            between(&Level::policyExponent)};
}

} // namespace adoube

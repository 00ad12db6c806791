#include "search/human/level.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr int eloPerRow = 400;
/// There is a row for every 400 Elo from weakestElo. Each is tuned to lose about as much per move as people
/// of that rating do; see docs/engines.md.
constexpr std::array<LevelParameters, 6> levelRows{{
    {.samples = 1, .nodes = 1, .temperature = 2000, .policyExponent = 0.64},
    {.samples = 1.1, .nodes = 1, .temperature = 2000, .policyExponent = 0.86},
    {.samples = 1.45, .nodes = 1, .temperature = 1450, .policyExponent = 1.14},
    {.samples = 2.25, .nodes = 5, .temperature = 700, .policyExponent = 1.46},
    {.samples = 4.7, .nodes = 32, .temperature = 230, .policyExponent = 1.77},
    {.samples = 10, .nodes = 200, .temperature = 82, .policyExponent = 1.85},
}};

} // namespace

LevelParameters levelFor(Elo strength) {
    const int above = indexOf(std::clamp(strength, weakestElo, strongestElo)) - indexOf(weakestElo);
    const std::size_t row = std::min(static_cast<std::size_t>(above / eloPerRow), levelRows.size() - 2);
    const double share = static_cast<double>(above) / eloPerRow - static_cast<double>(row);
    // Each doubling of a parameter is worth about the same strength, so rows are interpolated geometrically.
    const auto between = [&](double LevelParameters::* part) {
        return levelRows[row].*part * std::pow(levelRows[row + 1].*part / levelRows[row].*part, share);
    };
    return {between(&LevelParameters::samples), between(&LevelParameters::nodes),
            between(&LevelParameters::temperature), between(&LevelParameters::policyExponent)};
}

} // namespace adoube

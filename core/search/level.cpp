#include "search/level.h"

#include "search/endgame.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr int eloPerRung = 400;
constexpr std::array<Level, 6> rungs{{
    {.nodes = 40, .candidates = 40, .tolerance = 260},
    {.nodes = 250, .candidates = 20, .tolerance = 110},
    {.nodes = 1'400, .candidates = 10, .tolerance = 44},
    {.nodes = 5'000, .candidates = 6, .tolerance = 28},
    {.nodes = 25'000, .candidates = 4, .tolerance = 13},
    {.nodes = 300'000, .candidates = 2, .tolerance = 5},
}};

/// Each doubling is worth about the same strength, so the steps between rungs are geometric.
template <typename Number>
Number betweenRungs(Number low, Number high, double share) {
    const auto from = static_cast<double>(low);
    return static_cast<Number>(std::llround(from * std::pow(static_cast<double>(high) / from, share)));
}

} // namespace

Level levelFor(Elo strength, const Position& position) {
    const int above = indexOf(std::clamp(strength, weakestElo, strongestElo)) - indexOf(weakestElo);
    const std::size_t rung = std::min(static_cast<std::size_t>(above / eloPerRung), rungs.size() - 2);
    const double share = static_cast<double>(above) / eloPerRung - static_cast<double>(rung);
    const Level& low = rungs[rung];
    const Level& high = rungs[rung + 1];
    const std::uint64_t nodes = betweenRungs(low.nodes, high.nodes, share);
    // Fifty aimless moves against a bare king are no pleasure for either player.
    if (huntsBareKing(position.board(), position.turn()))
        return {.nodes = std::max<std::uint64_t>(nodes, 5'000)};
    return {.nodes = nodes,
            .candidates = betweenRungs(low.candidates, high.candidates, share),
            .tolerance = betweenRungs(low.tolerance, high.tolerance, share)};
}

std::optional<Level> openingLevelFor(const Position& position) {
    // The count of men tells an opening from a set-up position that also calls itself move 1.
    if (position.moveNumber() > 6 || position.board().occupied().count() < 28)
        return std::nullopt;
    return Level{.nodes = 1'000'000, .candidates = 4, .tolerance = 10};
}

const SearchLine& chooseLine(std::span<const SearchLine> lines, Color mover, const Level& level,
                             std::mt19937& random) {
    const SearchLine& best = lines.front();
    if (best.score.forcedMate())
        return best;
    std::vector<double> weights;
    for (const SearchLine& line :
         lines.first(std::min(lines.size(), static_cast<std::size_t>(level.candidates)))) {
        // Walking into mate counts as a heavy loss, not an endless one, so that a beginner is given the
        // chance.
        const int loss = best.score.centipawnsFor(mover) - line.score.centipawnsFor(mover);
        weights.push_back(std::exp(-static_cast<double>(std::min(loss, 1000)) / level.tolerance));
    }
    return lines[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)];
}

} // namespace adoube

#include "insights/advice.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr std::size_t leastErrors = 3;
constexpr int leastSample = 8;

/// Whatever the player does no worse than the peers counts for this share, so that there is always something
/// to work on.
constexpr double usualShare = 0.15;

/// The points that those errors cost, as far as there are more of them than the peers make.
double costOf(std::span<const Example> errors, double peerCount) {
    double points = 0;
    for (const Example& example : errors)
        points += example.error->loss / 100;
    const auto count = static_cast<double>(errors.size());

    // One standard error is put down to chance.
    return points * std::max(0.0, count - peerCount - std::sqrt(peerCount)) / count;
}

/// The points by which a percentage over that many games falls short of the peers', less one standard error.
double shortfall(double percent, double peerPercent, std::size_t games) {
    const double share = peerPercent / 100;
    const auto count = static_cast<double>(games);
    return (peerPercent - percent) / 100 * count - std::sqrt(count * share * (1 - share));
}

void adviseOnErrors(const Insights& insights, std::vector<Advice>& advice) {
    ByPhase<std::vector<Example>> byPhase;
    const std::size_t games = insights.all.games.size();
    for (const auto& [kind, errors, peerCount] : insights.errors) {
        for (const Example& example : errors)
            byPhase[example.error->phase].push_back(example);
        if (isSpecific(kind.cause) && errors.size() >= leastErrors)
            advice.push_back({.kind = kind,
                              .figure = static_cast<double>(errors.size()),
                              .peerFigure = peerCount,
                              .games = games,
                              .examples = errors,
                              .cost = costOf(errors, peerCount) + usualShare * costOf(errors, 0)});
    }

    // A phase is weak only if it is worse than the player's other phases too.
    double peerErrors = 0;
    for (const double count : insights.peerErrorsByPhase)
        peerErrors += count;
    const double excess = std::max(1.0, insights.all.errors / std::max(1.0, peerErrors));
    for (const GamePhase phase : allGamePhases) {
        const double peerCount = insights.peerErrorsByPhase[phase];
        if (byPhase[phase].size() >= leastErrors)
            advice.push_back({.topic = Advice::Topic::Phase,
                              .phase = phase,
                              .figure = static_cast<double>(byPhase[phase].size()),
                              .peerFigure = peerCount,
                              .games = insights.byPhase[phase].games.size(),
                              .examples = byPhase[phase],
                              .cost = costOf(byPhase[phase], excess * peerCount)});
    }
}

void adviseOnResults(const Insights& insights, std::vector<Advice>& advice) {
    for (const auto& [name, color, group] : insights.openings) {
        if (group.score.count() >= leastSample)
            advice.push_back(
                {.topic = Advice::Topic::Opening,
                 .opening = name,
                 .color = color,
                 .figure = *group.score.value(),
                 .peerFigure = *group.peerScore.value(),
                 .games = group.games.size(),
                 .examples = group.games,
                 .cost = shortfall(*group.score.value(), *group.peerScore.value(), group.games.size())});
    }
    if (const Turnaround& converted = insights.converted; converted.count() >= leastSample)
        advice.push_back(
            {.topic = Advice::Topic::Conversion,
             .figure = converted.share(),
             .peerFigure = *converted.peerShare.value(),
             .games = converted.count(),
             .examples = converted.failures,
             .cost = shortfall(converted.share(), *converted.peerShare.value(), converted.count())});

    // A game that is lost on time was worth about half a point, and some such losses are normal.
    if (const auto lost = static_cast<double>(insights.lostOnTime.size());
        insights.lostOnTime.size() >= leastErrors)
        advice.push_back({.topic = Advice::Topic::Clock,
                          .figure = lost,
                          .games = insights.all.games.size(),
                          .examples = insights.lostOnTime,
                          .cost = (lost - insights.all.results[GameScore::Loss] / 5.0) / 2});
}

} // namespace

std::vector<Advice> adviceFrom(const Insights& insights) {
    constexpr std::size_t most = 3;
    std::vector<Advice> advice;
    if (insights.all.accuracy.count() < leastGamesForAdvice)
        return advice;
    adviseOnErrors(insights, advice);
    adviseOnResults(insights, advice);
    std::erase_if(advice, [](const Advice& each) { return each.cost <= 0; });
    std::ranges::stable_sort(advice, std::greater(), &Advice::cost);
    advice.resize(std::min(advice.size(), most));
    return advice;
}

} // namespace adoube

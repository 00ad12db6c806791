#include "review/judgement.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace adoube {
namespace {

double winCurve(int centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

/// Grades missing or allowing a mate. `margin` is how far ahead the mover still is, or how far behind the
/// mover already was, in centipawns.
Verdict mateVerdict(int margin) {
    if (margin > 999)
        return Verdict::Inaccuracy;
    return margin > 700 ? Verdict::Mistake : Verdict::Blunder;
}

Verdict levelVerdict(Color mover, const Score& before, const Score& after) {
    const auto had = before.forcedMate();
    const auto has = after.forcedMate();
    if (had && had->winner == mover) {
        if (has)
            return has->winner == mover ? Verdict::Sound : Verdict::Blunder;
        return mateVerdict(after.centipawnsFor(mover));
    }
    if (had || (has && has->winner == mover))
        return Verdict::Sound;
    if (has)
        return mateVerdict(-before.centipawnsFor(mover));
    const double drop = winCurve(before.centipawnsFor(mover)) - winCurve(after.centipawnsFor(mover));
    return static_cast<Verdict>(std::clamp(static_cast<int>(drop / 5), 0, indexOf(Verdict::Blunder)));
}

double moveAccuracy(double loss) {
    return loss <= 0 ? 100 : std::clamp(103.16681 * std::exp(-0.04354415 * loss) - 3.16692 + 1, 0.0, 100.0);
}

double standardDeviation(std::span<const double> values) {
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(values.size());
    return std::sqrt(std::max(0.0, squares / count - sum * sum / (count * count)));
}

} // namespace

double winPercent(const Score& score, Color viewer) {
    return winCurve(std::clamp(score.centipawnsFor(viewer), -1000, 1000));
}

Judge::Judge(const Score& level) : handicap_(level.forcedMate() ? 0 : level.centipawnsFor(Color::White)) {}

Score Judge::levelled(const Score& score) const {
    return score.forcedMate()
               ? score
               : Score::centipawns(Color::White, score.centipawnsFor(Color::White) - handicap_);
}

double Judge::winPercentFor(Color viewer, const Score& score) const {
    return winPercent(levelled(score), viewer);
}

double Judge::loss(Color mover, const Score& before, const Score& after) const {
    return std::max({0.0, winPercent(before, mover) - winPercent(after, mover),
                     winPercentFor(mover, before) - winPercentFor(mover, after)});
}

Verdict Judge::verdict(Color mover, const Score& before, const Score& after) const {
    return std::max(levelVerdict(mover, before, after),
                    levelVerdict(mover, levelled(before), levelled(after)));
}

std::optional<double> Judge::accuracy(Color player, Color firstMover, std::span<const Score> scores,
                                      const std::function<bool(std::size_t)>& counts) const {
    std::vector<double> chances;
    for (const Score& score : scores)
        chances.push_back(winPercentFor(Color::White, score));
    const std::size_t plies = scores.empty() ? 0 : scores.size() - 1;
    const std::size_t window = std::clamp<std::size_t>(plies / 10, 2, 8);

    double weighted = 0;
    double weights = 0;
    double reciprocals = 0;
    int moves = 0;
    for (std::size_t ply = player == firstMover ? 0 : 1; ply < plies; ply += 2) {
        if (counts && !counts(ply))
            continue;
        ++moves;

        // A move counts for more where the game swings. The window ends with the move, or is the first one.
        const std::size_t first = std::max(ply + 2, window) - window;
        const double weight =
            std::clamp(standardDeviation(std::span(chances).subspan(first, window)), 0.5, 12.0);
        const double value = moveAccuracy(loss(player, scores[ply], scores[ply + 1]));
        weighted += weight * value;
        weights += weight;
        reciprocals += 1 / std::max(1.0, value);
    }
    if (moves == 0)
        return std::nullopt;
    return (weighted / weights + moves / reciprocals) / 2;
}

} // namespace adoube

#include "match/standings.h"

#include "learning/fair_odds.h"

#include <cmath>

namespace adoube {

void Standings::addGame(GameScore score) {
    ++games_[static_cast<std::size_t>(score)];
}

void Standings::addPair(GameScore first, GameScore second) {
    ++pairs_[static_cast<std::size_t>(first) + static_cast<std::size_t>(second)];
}

double Standings::share() const {
    return games() == 0 ? 0.5 : (count(GameScore::Win) + count(GameScore::Draw) / 2.0) / games();
}

double Standings::elo() const {
    return ratingLeadFor(share());
}

Standings::Estimate Standings::estimate(double prior) const {
    double pairs = 0;
    double sum = 0;
    double squares = 0;
    for (double value = 0; const int count : pairs_) {
        pairs += count + prior;
        sum += (count + prior) * value;
        squares += (count + prior) * value * value;
        value += 0.25;
    }
    if (pairs == 0)
        return {};
    const double mean = sum / pairs;
    return {mean, (squares / pairs - mean * mean) / pairs};
}

std::optional<double> Standings::eloError() const {
    const auto [mean, variance] = estimate(0);
    const double reach = 1.96 * std::sqrt(variance);
    if (variance < 1e-12 || mean - reach <= 0 || mean + reach >= 1)
        return std::nullopt;
    return (ratingLeadFor(mean + reach) - ratingLeadFor(mean - reach)) / 2;
}

double Standings::logLikelihoodRatio(const Sprt& test) const {
    // Without a prior, a few like pairs would have no variance and end the test at once.
    const auto [mean, variance] = estimate(0.2);
    const double low = expectedScoreAt(test.lowElo);
    const double high = expectedScoreAt(test.highElo);
    return (high - low) * (2 * mean - low - high) / (2 * variance);
}

} // namespace adoube

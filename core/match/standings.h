#pragma once

#include "learning/career.h"

#include <array>
#include <cstdint>
#include <optional>

namespace adoube {

/// A sequential probability ratio test, which decides whether the first engine's lead is `lowElo` or
/// `highElo`. Each kind of wrong answer has a chance of 5%.
struct Sprt {
    double lowElo = 0;
    double highElo = 5;

    /// The test stops when the log-likelihood ratio is this far from zero. The value is log(0.95 / 0.05).
    static constexpr double bound = 2.944;
};

/// The first engine's results in a match so far. The two games of an opening are not independent, so the
/// error margin and the test are worked out from pairs of games.
class Standings {
public:
    void addGame(GameScore score);
    /// Records the two games of one opening as a pair. Each must also be passed to addGame().
    void addPair(GameScore first, GameScore second);

    int count(GameScore score) const { return games_[static_cast<std::size_t>(score)]; }
    int games() const { return games_[0] + games_[1] + games_[2]; }
    /// Returns the first engine's share of the points, from 0 to 1. It is 0.5 before the first game.
    double share() const;
    /// Returns the first engine's lead in Elo. It is plus or minus infinity if one engine has won every game.
    double elo() const;
    /// Returns half the width of the 95% confidence interval, in Elo. Returns none while the pairs are too
    /// few, or all have the same score.
    std::optional<double> eloError() const;
    /// Returns the evidence for `highElo` against `lowElo`, by the normal approximation. A positive value
    /// favours `highElo`.
    double logLikelihoodRatio(const Sprt& test) const;

private:
    /// The first engine's mean share of the points in a pair, and the variance of that mean.
    struct Estimate {
        double mean = 0;
        double varianceOfMean = 0;
    };

    /// Works out the estimate as if there were `prior` more pairs with each possible score.
    Estimate estimate(double prior) const;

    std::array<int, 3> games_{};
    /// This counts the pairs in which the first engine scored 0, 1, 2, 3 and 4 half points.
    std::array<int, 5> pairs_{};
};

} // namespace adoube

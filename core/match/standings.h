#pragma once

#include "learning/career.h"

#include <array>
#include <cstdint>
#include <optional>

namespace adoube {

/// Which of two Elo differences is nearer the truth? Each kind of wrong answer has a chance of 5%.
struct Sprt {
    double lowElo = 0;
    double highElo = 5;

    /// The log-likelihood ratio at which it stops, either way: log(0.95 / 0.05).
    static constexpr double bound = 2.944;
};

/// The first engine's score so far. The two games of an opening are not independent, so errors are worked out
/// from pairs.
class Standings {
public:
    void addGame(GameScore score);
    /// Of two games that have been added.
    void addPair(GameScore first, GameScore second);

    int count(GameScore score) const { return games_[static_cast<std::size_t>(score)]; }
    int games() const { return games_[0] + games_[1] + games_[2]; }
    /// From 0 to 1.
    double share() const;
    /// Infinite after a clean sweep.
    double elo() const;
    /// Half the width of the 95% interval. None while the pairs are too few, or all alike.
    std::optional<double> eloError() const;
    /// By the normal approximation.
    double logLikelihoodRatio(const Sprt& test) const;

private:
    struct Estimate {
        double mean = 0;
        double varianceOfMean = 0;
    };

    /// `prior` imaginary pairs of each kind are added.
    Estimate estimate(double prior) const;

    std::array<int, 3> games_{};
    std::array<int, 5> pairs_{}; ///< by half points
};

} // namespace adoube

#pragma once

#include "search/request.h"

namespace adoube {

inline constexpr Elo weakestElo{400};
inline constexpr Elo strongestElo{2400};

/// The parameters of the human-like search for one rating. None of them depends on the speed of the machine.
struct LevelParameters {
    /// This is how many times a move is drawn from the policy, on average, to collect the candidates.
    double samples = 1;
    /// This is the node limit for searching each candidate.
    double nodes = 1;
    /// This is the softmax temperature in centipawns: a candidate that scores this much worse is 1/e times as
    /// likely to be played.
    double temperature = 1;
    /// Policy probabilities are raised to this power. Above 1 the likeliest moves are favoured, and below 1
    /// the play is erratic.
    double policyExponent = 1;
};

/// Returns the parameters for a rating, which is first clamped between weakestElo and strongestElo.
LevelParameters levelFor(Elo strength);

} // namespace adoube

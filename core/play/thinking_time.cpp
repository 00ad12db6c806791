#include "play/thinking_time.h"

#include "search/human/policy.h"

#include <algorithm>
#include <cmath>

namespace adoube {

std::chrono::milliseconds thinkingTime(const policy::Situation& situation, const TimeBudget& clock,
                                       std::mt19937& random) {
    using namespace std::chrono_literals;
    using Time = std::chrono::duration<double, std::milli>;
    // People think for minutes in a long game, but nobody wants to wait that long for a computer.
    constexpr Time largestShare = 30s;
    constexpr Time longest = 90s;
    const int movesLeft = std::min(38, clock.movesToGo.value_or(38) + 3);
    const Time evenShare = Time(clock.remaining) / movesLeft + 0.6 * Time(clock.increment);

    // The numbers below were set by `pace-benchmark`, to match the clocks of real games. People use all their
    // time in blitz, and less of it in slower games.
    constexpr Time blitzShare = 6s;
    const Time share =
        std::min({evenShare, blitzShare * std::pow(evenShare / blitzShare, 0.55), largestShare});
    const Position& position = situation.position;
    const double phase = std::min(1.0, position.moveNumber() / 16.0);
    const double difficulty = 0.4 * std::pow(policy::perplexityOf(situation), 0.55);
    const int lead =
        std::abs(position.board().material(Color::White) - position.board().material(Color::Black));
    const double urgency = lead >= 8 ? 0.6 : 1;
    const double chance = std::lognormal_distribution(0.0, 0.8)(random);
    const Time time =
        std::min({share * phase * difficulty * urgency * chance, longest, Time(clock.remaining) / 8});
    return duration_cast<std::chrono::milliseconds>(time);
}

} // namespace adoube

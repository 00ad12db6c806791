#include "match/adjudicator.h"

#include <cstdlib>
#include <utility>

namespace adoube {

std::optional<Result> Adjudicator::hear(const std::optional<Score>& score, int moveNumber) {
    constexpr int decisive = 500;
    constexpr int level = 12;
    constexpr int earliestDraw = 35;
    Result now = Result::Unfinished;
    if (const int forWhite = score.value_or(Score()).centipawnsFor(Color::White);
        std::abs(forWhite) >= decisive)
        now = winFor(forWhite > 0 ? Color::White : Color::Black);
    else if (score && std::abs(forWhite) <= level && moveNumber >= earliestDraw)
        now = Result::Draw;
    plies_ = std::exchange(opinion_, now) == now ? plies_ + 1 : 1;
    const int needed = now == Result::Draw ? 12 : 6;
    return now != Result::Unfinished && plies_ >= needed ? std::optional(now) : std::nullopt;
}

} // namespace adoube

#pragma once

#include "rules/move.h"
#include "search/score.h"

#include <optional>
#include <vector>

namespace adoube {

/// An engine's evaluation of a position.
struct PositionEval {
    Score score;
    std::vector<Move>
        line; ///< The principal variation. It is empty if the game is over, or if no engine searched.
    /// The engine's own score for the line, if `score` was taken from the game's annotations.
    std::optional<Score> lineScore;
    /// The score without the line's first move, where that has been searched.
    std::optional<Score> secondBest;

    Score scoreOfLine() const { return lineScore.value_or(score); }
    bool operator==(const PositionEval&) const = default;
};

} // namespace adoube

#pragma once

#include "rules/outcome.h"
#include "search/score.h"

namespace adoube {

/// Ends a game about which both engines have long agreed.
class Adjudicator {
public:
    /// Call this after each move, with the score that the mover's engine gave, if any, and the new position's
    /// move number. Returns a win once the scores have been decisive for one side for several plies in a row,
    /// a draw once they have stayed level late in the game, and otherwise none.
    std::optional<Result> hear(const std::optional<Score>& score, int moveNumber);

private:
    Result opinion_ = Result::Unfinished;
    int plies_ = 0; ///< The plies in a row whose scores have pointed to opinion_.
};

} // namespace adoube

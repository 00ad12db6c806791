#pragma once

#include "rules/outcome.h"
#include "search/score.h"

namespace adoube {

/// Ends a game about which both engines have long agreed.
class Adjudicator {
public:
    /// Takes the mover's score for each move, if it gave one.
    std::optional<Result> hear(const std::optional<Score>& score, int moveNumber);

private:
    Result opinion_ = Result::Unfinished;
    int plies_ = 0; ///< for which it has stood
};

} // namespace adoube

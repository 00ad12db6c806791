#pragma once

#include "learning/drills.h"
#include "learning/exercise_set.h"

#include <QCoreApplication>

namespace adoube {

/// These functions give drills and exercises their translated titles.
class ExerciseNames {
    Q_DECLARE_TR_FUNCTIONS(ExerciseNames)

public:
    /// Returns a title such as "Mate with the rook".
    static QString titleOf(Drill drill);
    /// Returns guessExercises() with a title, which names Morphy if the moves are his.
    static ExerciseSet guessing(const Game& game, NodeId from, Color side);
};

/// The colour of the first player whose name contains "Morphy", if either's does.
std::optional<Color> morphysSide(const Game& game);

} // namespace adoube

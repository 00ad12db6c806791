#pragma once

#include "review/review_notes.h"

#include <QString>

namespace adoube {

/// A stretch of a game in which the learner must find one side's moves.
struct ExerciseTask {
    /// At each turn the line's move is right, and so is a variation that is marked "!". The comment on any
    /// other variation says why it is wrong.
    Game script;
    NodeId from = NodeId::Root;
    Color learner = Color::White;
};

/// What an exercise goes through.
struct ExerciseSet {
    enum class Kind : std::uint8_t {
        Lesson, ///< only the script's moves will do
        Retry,  ///< so will any that an engine finds as good
        Guess,  ///< likewise, but with one try at each move
    };

    Kind kind = Kind::Lesson;
    QString key; ///< under which progress is remembered
    QString title;
    std::vector<ExerciseTask> tasks;
    Judge judge;
};

/// Games with the same AdoubeLesson tag are the steps of one lesson. In each, the learner makes the first
/// move.
std::vector<ExerciseSet> lessonsIn(const std::vector<Game>& games);
/// A task for each mistake and blunder of that side, or for each inaccuracy if there are none.
ExerciseSet retryExercises(const Game& game, const ReviewSummary& review, Color side);
/// The main line from that node on.
ExerciseSet guessExercises(const Game& game, NodeId from, Color side);

} // namespace adoube

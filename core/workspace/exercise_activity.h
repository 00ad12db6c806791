#pragma once

#include "learning/exercise_set.h"
#include "study/exercise.h"
#include "workspace/activity.h"
#include "workspace/workspace_services.h"

namespace adoube {

/// Doing a set of exercises. Moves are the learner's answers, and finishing a lesson or a game of guessed
/// moves is recorded as progress. Retrying a game's errors is not.
class ExerciseActivity : public Activity {
    Q_OBJECT

public:
    ExerciseActivity(Document& document, ExerciseSet set, const WorkspaceServices& services);

    const ExerciseSet& exerciseSet() const { return set_; }
    Exercise& exercise() { return exercise_; }

    bool allows(Capability /*capability*/) const override { return false; }
    MoveInput moveInput() const override;
    void enterMove(Move move) override { exercise_.tryMove(move); }
    void enterShapes(const std::vector<Shape>& shapes) override;

private:
    void recordProgress();

    ExerciseSet set_;
    ProgressStore& progress_;
    Exercise exercise_;
};

} // namespace adoube

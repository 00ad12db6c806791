#include "workspace/exercise_activity.h"

#include "pgn/comment_commands.h"

namespace adoube {

ExerciseActivity::ExerciseActivity(Document& document, ExerciseSet set, const WorkspaceServices& services)
    : Activity(document),
      set_(std::move(set)),
      progress_(services.progress),
      exercise_(document, std::make_unique<TaskList>(set_.tasks), services.play.engines,
                services.play.leastThought * 3 / 2) {
    connect(&exercise_, &Exercise::finished, this, &ExerciseActivity::recordProgress);
}

MoveInput ExerciseActivity::moveInput() const {
    const bool isAsking = !document().nextMove() && exercise_.phase() == Exercise::Phase::Asking;
    return isAsking ? MoveInput::Move : MoveInput::None;
}

void ExerciseActivity::enterShapes(const std::vector<Shape>& shapes) {
    document().advance([&](Game& game) {
        setShapes(game.notes(document().cursor()).after, shapes);
        return document().cursor();
    });
}

void ExerciseActivity::recordProgress() {
    if (set_.kind == ExerciseSet::Kind::Lesson)
        progress_.addAttempt(AttemptKind::Lesson, set_.key, 1);
    else if (set_.kind == ExerciseSet::Kind::Guess && exercise_.asked() > 0)
        progress_.addAttempt(AttemptKind::Guess, set_.key, 100 * exercise_.found() / exercise_.asked());
}

} // namespace adoube

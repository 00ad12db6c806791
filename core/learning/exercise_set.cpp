#include "learning/exercise_set.h"

#include "pgn/comment_commands.h"

#include <algorithm>

namespace adoube {
namespace {

/// The way to a node as a game of its own, without the notes that would give answers away.
Game bareLineTo(const Game& game, NodeId end) {
    Game line(game.start());
    line.tags() = game.tags();
    NodeId last = NodeId::Root;
    for (const NodeId id : game.pathTo(end))
        last = line.add(last, game.move(id));
    return line;
}

QString tagText(const Game& game, std::string_view name) {
    return QString::fromStdString(std::string(game.tags().value(name)));
}

} // namespace

std::vector<ExerciseSet> lessonsIn(const std::vector<Game>& games) {
    std::vector<ExerciseSet> lessons;
    for (const Game& game : games) {
        const QString key = tagText(game, "AdoubeLesson");
        if (lessons.empty() || lessons.back().key != key)
            lessons.push_back({.key = key, .title = tagText(game, "Event")});
        lessons.back().tasks.push_back({.script = game, .learner = game.start().turn()});
    }
    return lessons;
}

ExerciseSet retryExercises(const Game& game, const ReviewSummary& review, Color side) {
    std::vector<ReviewedMove> errors = review.errors;
    std::erase_if(errors,
                  [&](const ReviewedMove& error) { return game.position(error.node).turn() == side; });
    const auto isSlight = [](const ReviewedMove& error) { return error.verdict == Verdict::Inaccuracy; };
    if (!std::ranges::all_of(errors, isSlight))
        std::erase_if(errors, isSlight);

    ExerciseSet exerciseSet{.kind = ExerciseSet::Kind::Retry, .judge = review.judge};
    for (const ReviewedMove& error : errors) {
        ExerciseTask task{.script = bareLineTo(game, game.parent(error.node)), .learner = side};
        task.from = task.script.endOfLine();
        task.script.add(task.from, error.better);
        const NodeId played = task.script.add(task.from, game.move(error.node));
        task.script.notes(played).after = proseOf(game.notes(error.node).after);
        exerciseSet.tasks.push_back(std::move(task));
    }
    return exerciseSet;
}

ExerciseSet guessExercises(const Game& game, NodeId from, Color side) {
    ExerciseTask task{.script = bareLineTo(game, game.endOfLine()), .learner = side};
    for (std::size_t ply = game.pathTo(from).size(); ply > 0; --ply)
        task.from = task.script.next(task.from).value_or(task.from);
    // The final position names the game, whatever file it is in.
    const auto key = static_cast<qulonglong>(game.position(game.endOfLine()).key());
    return {.kind = ExerciseSet::Kind::Guess,
            .key = QString::number(key, 16) + (side == Color::White ? "-white" : "-black"),
            .tasks = {std::move(task)}};
}

} // namespace adoube

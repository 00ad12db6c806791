#pragma once

#include "document/document.h"
#include "learning/task_source.h"
#include "study/position_analyser.h"

namespace adoube {

/// Takes a learner through the tasks of a TaskSource: it asks for moves, marks them, and plays the replies.
/// Its document shows only the moves that have been made so far. It is used on the main thread.
class Exercise : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Asking, Waiting, TaskDone, Finished };
    enum class Mark : std::uint8_t { Right, AsGood, Wrong, Shown };

    struct Attempt {
        NodeId at = NodeId::Root; ///< in the script
        Move move;
        Mark mark = Mark::Right;
    };

    /// `pause` is how long a move stands before it is answered or taken back.
    Exercise(Document& document, std::unique_ptr<TaskSource> source, EngineFactory factory,
             std::chrono::milliseconds pause);

    void begin(const EngineSpec& judgingEngine);

    FallbackEngine& fallbackEngine() { return analyser_.fallbackEngine(); }
    std::size_t taskIndex() const { return taskIndex_; }
    const ExerciseTask& task() const { return task_; }
    Phase phase() const { return phase_; }
    /// The script's words for where the learner stands.
    const QStringList& remarks() const { return remarks_; }
    /// The latest in this task, once it has been marked.
    const std::optional<Attempt>& attempt() const { return attempt_; }

    /// The moves found at the first try, and those asked for.
    int found() const { return found_; }
    int asked() const { return asked_; }

    /// Each is ignored in the wrong phase.
    void tryMove(Move move);
    void showAnswer();
    void nextTask();

signals:
    void changed();
    void finished();
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void beginTask();
    void proceed();
    void compare(const std::vector<PositionEval>& evals);
    void mark(Move move, Mark mark);
    void follow(NodeId id);
    void show(std::optional<Move> tried = std::nullopt);
    void wait(std::function<void()> then);
    void enter(Phase phase);
    NodeId answer() const { return *task().script.next(node_); }

    Document& document_;
    std::unique_ptr<TaskSource> source_;
    ExerciseTask task_;
    std::optional<ExerciseTask>
        nextTask_;      ///< It is fetched when task_ is done, to tell whether that was the last.
    TaskResult result_; ///< The tally of task_ alone.
    PositionAnalyser analyser_;
    QTimer pause_;
    std::function<void()> afterPause_;
    std::size_t taskIndex_ = 0;
    NodeId node_ = NodeId::Root; ///< in the script
    Phase phase_ = Phase::Waiting;
    QStringList remarks_;
    Move tried_;
    std::optional<Attempt> attempt_;
    int found_ = 0;
    int asked_ = 0;
};

} // namespace adoube

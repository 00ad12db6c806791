#pragma once

#include "engines/fallback_engine.h"
#include "game/game.h"
#include "review/explanation.h"

#include <QTimer>

namespace adoube {

/// How many nodes an engine searches in each position. Any other number will do too. An outside engine
/// that is slower than 50,000 nodes a second may be stopped sooner.
// NOLINTNEXTLINE(performance-enum-size)
enum class Effort : std::uint64_t { Quick = 30'000, Thorough = 300'000 };

/// A position to evaluate.
struct AnalysisTask {
    AnalysisTask(NodeId id, std::optional<Move> move = std::nullopt) : node(id), excluded(move) {}

    NodeId node;
    /// A move that the engine is asked not to choose, unless it is the only one. Some engines ignore that.
    std::optional<Move> excluded;
};

/// Has an engine evaluate some positions of a game, one after another. It is used on the main thread.
class PositionAnalyser : public QObject {
    Q_OBJECT

public:
    explicit PositionAnalyser(EngineFactory factory);

    FallbackEngine& fallbackEngine() { return engine_; }
    /// Cancels any work and chooses the engine. The engine starts a new game, so that the same work gives the
    /// same scores.
    void setEngine(const EngineSpec& spec);
    /// Evaluates these positions, abandoning any earlier work. finished() follows from the event
    /// loop, unless even the built-in engine fails.
    void start(const Game& game, std::vector<AnalysisTask> tasks, Effort effort);
    /// Stops the work. finished() does not follow.
    void cancel();

signals:
    /// `done` of the `total` positions have been evaluated. It is emitted as a search starts, so `done` never
    /// reaches `total`.
    void progressed(int done, int total);
    /// Gives one evaluation for each task, in the order that start() was given.
    void finished(const std::vector<adoube::PositionEval>& evals);
    /// The named engine failed. The built-in one starts again from the first node, since two engines' scores
    /// are not comparable.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void proceed();
    /// The moves that the engine may choose among in the searched position. Empty means all.
    std::vector<Move> candidateMoves() const;
    void onMoveChosen(Move move);
    void record(PositionEval eval);

    FallbackEngine engine_;
    QTimer due_;
    Game game_;
    std::vector<AnalysisTask> tasks_;
    Effort effort_ = Effort::Quick;
    std::vector<PositionEval> evals_;
    /// The node being searched. It is the next of tasks_, unless the engine answered there with the only
    /// legal move and no score. Then it is the node after forcedMoves_.
    NodeId searched_ = NodeId::Root;
    std::vector<Move> forcedMoves_;
    std::optional<PositionEval> latest_;
};

} // namespace adoube

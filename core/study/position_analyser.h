#pragma once

#include "engines/fallback_engine.h"
#include "game/game.h"
#include "review/explanation.h"

#include <QTimer>

namespace adoube {

/// How many nodes an engine searches in each position. Any other number will do too.
// NOLINTNEXTLINE(performance-enum-size)
enum class Effort : std::uint64_t { Quick = 30'000, Thorough = 300'000 };

/// Has an engine appraise some positions of a game, one after another.
class PositionAnalyser : public QObject {
    Q_OBJECT

public:
    explicit PositionAnalyser(EngineFactory factory);

    FallbackEngine& fallbackEngine() { return engine_; }
    /// It begins with nothing learnt, so that the same work gives the same scores.
    void setEngine(const EngineSpec& spec);
    /// Abandons earlier work. Ends in finished(), from the event loop, unless even the built-in engine fails.
    void start(const Game& game, std::vector<NodeId> nodes, Effort effort);
    void cancel();

signals:
    void progressed(int done, int total);
    /// One for each node.
    void finished(const std::vector<adoube::PositionEval>& evals);
    /// The built-in engine begins afresh, since two engines' scores do not compare.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    void proceed();
    void hearMove(Move move);
    void record(PositionEval eval);

    FallbackEngine engine_;
    QTimer due_;
    Game game_;
    std::vector<NodeId> nodes_;
    Effort effort_ = Effort::Quick;
    std::vector<PositionEval> evals_;
    NodeId searched_ = NodeId::Root; ///< the next of the nodes, or where its forced moves lead
    std::vector<Move> forcedMoves_;
    std::optional<PositionEval> latest_;
};

} // namespace adoube

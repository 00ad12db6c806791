#pragma once

#include "study/position_analyser.h"

namespace adoube {

/// Appraises a game's main line: once through, then harder around each move that seems an error.
class ReviewJob : public QObject {
    Q_OBJECT

public:
    explicit ReviewJob(EngineFactory factory);

    void start(const Game& game, const EngineSpec& engine, Effort effort);
    void cancel();

    FallbackEngine& fallbackEngine() { return analyser_.fallbackEngine(); }
    bool isRunning() const { return stage_ != Stage::Idle; }
    /// Whether the game still has the main line that is being reviewed.
    bool isAbout(const Game& game) const;
    int percentDone() const { return percentDone_; }

signals:
    /// It started, went on or ended.
    void progressed();
    /// As critiquesOf() and writeReview() take them.
    void finished(const std::vector<adoube::PositionEval>& evals);
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    enum class Stage : std::uint8_t { Idle, FirstLook, SecondLook };

    void lookAt(Stage stage, std::vector<std::size_t> plies, Effort effort);
    void lookThrough();
    void take(const std::vector<PositionEval>& found);
    void carryMatesBack();
    std::vector<std::size_t> doubtfulPlies() const;

    PositionAnalyser analyser_;
    Stage stage_ = Stage::Idle;
    int percentDone_ = 0;
    Game game_;
    Effort effort_ = Effort::Quick;
    std::vector<NodeId> nodes_;
    std::vector<PositionEval> evals_;
    std::vector<std::size_t> awaited_; ///< indices into both
};

} // namespace adoube

#pragma once

#include "study/appraiser.h"

namespace adoube {

/// Appraises a game's main line: once through, then harder around each move that seems an error.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(EngineFactory factory);

    void start(const Game& game, const EngineSpec& engine, Effort effort);
    void cancel();

    DependableEngine& dependableEngine() { return appraiser_.dependableEngine(); }
    bool isRunning() const { return stage_ != Stage::Idle; }
    /// Whether the game still has the main line that is being reviewed.
    bool isAbout(const Game& game) const;
    int percentDone() const { return percentDone_; }

signals:
    /// It started, went on or ended.
    void progressed();
    /// As critiquesOf() and writeReview() take them.
    void finished(const std::vector<adoube::Appraisal>& appraisals);
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    enum class Stage : std::uint8_t { Idle, FirstLook, SecondLook };

    void lookAt(Stage stage, std::vector<std::size_t> plies, Effort effort);
    void lookThrough();
    void take(const std::vector<Appraisal>& found);
    void carryMatesBack();
    std::vector<std::size_t> doubtfulPlies() const;

    Appraiser appraiser_;
    Stage stage_ = Stage::Idle;
    int percentDone_ = 0;
    Game game_;
    Effort effort_ = Effort::Quick;
    std::vector<NodeId> nodes_;
    std::vector<Appraisal> appraisals_;
    std::vector<std::size_t> awaited_; ///< indices into both
};

} // namespace adoube

#pragma once

#include "review/review_notes.h"
#include "study/position_analyser.h"

namespace adoube {

/// Reviews a game's main line with an engine: once through, and then more deeply around each move that seems
/// to be an error. It has no widget and no document, so the window and the command line share it. It is used
/// on the main thread.
class ReviewJob : public QObject {
    Q_OBJECT

public:
    explicit ReviewJob(EngineFactory factory);

    /// Abandons any earlier review. `words` writes the sentence for each error.
    void start(const Game& game, const EngineSpec& engine, Effort effort, CritiqueWords words);
    /// Stops the review, without finished(). The same happens if the engine fails and none takes over.
    void cancel();

    FallbackEngine& fallbackEngine() { return analyser_.fallbackEngine(); }
    bool isRunning() const { return stage_ != Stage::Idle; }
    /// Whether the game still has the main line that is being reviewed.
    bool isAbout(const Game& game) const;
    /// It is meaningful only while isRunning(), and never reaches 100.
    int percentDone() const { return percentDone_; }
    /// Writes the finished review into a game for which isAbout() holds, which may have other notes by now.
    void annotate(Game& game) const { writeReview(game, evals_, words_); }

signals:
    /// The review started, made progress or ended.
    void progressed();
    /// Gives the game that start() was given, with the review in it.
    void finished(const adoube::Game& reviewed);
    /// The named engine failed, and the review has started again with the built-in one.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    enum class Stage : std::uint8_t { Idle, FirstPass, SecondPass };

    void startPass(Stage stage, std::vector<std::size_t> plies, Effort effort);
    void startFirstPass();
    void take(const std::vector<PositionEval>& found);
    void carryMatesBack();
    std::vector<std::size_t> doubtfulPlies() const;

    PositionAnalyser analyser_;
    Stage stage_ = Stage::Idle;
    int percentDone_ = 0;
    Game game_;
    CritiqueWords words_;
    Effort effort_ = Effort::Quick;
    std::vector<NodeId> nodes_;
    std::vector<PositionEval> evals_;
    /// The plies being evaluated, as indices into nodes_ and evals_.
    std::vector<std::size_t> awaited_;
};

} // namespace adoube

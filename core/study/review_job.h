#pragma once

#include "review/review_notes.h"
#include "study/position_analyser.h"

#include <set>

namespace adoube {

/// Whether a review searches every position, or takes the scores that the game's annotations already have and
/// searches only for the causes of the errors.
enum class Evaluations : std::uint8_t { Search, Reuse };

/// How to review a game.
struct ReviewSettings {
    EngineSpec engine;
    Effort effort = Effort::Quick;
    Evaluations evaluations = Evaluations::Search;
    /// If this is set, only that side's mistakes and blunders are looked into.
    std::optional<Color> player;

    bool operator==(const ReviewSettings&) const = default;
};

/// Whether the game's annotations have enough scores for Evaluations::Reuse. A few may be missing.
bool hasEvaluations(const Game& game);

/// Whether a batch with these settings has anything to do for the game.
bool needsReview(const Game& game, const ReviewSettings& settings);

/// Has an engine evaluate a game's main line for a review. It has no widget and no document, so the window
/// and the command line share it. It is used on the main thread.
///
/// Unless the engine is set to use several threads, it runs twice, and each copy takes half of the positions.
/// The halves do not depend on the machine, so neither does the result.
class ReviewJob : public QObject {
    Q_OBJECT

public:
    explicit ReviewJob(const EngineFactory& factory);

    /// How many cores a review with that engine can keep busy.
    static int coresFor(const EngineSpec& engine);

    /// Abandons any earlier review.
    void start(const Game& game, const ReviewSettings& settings);
    /// Stops the review, without finished(). The same happens if the engine fails and none takes over.
    void cancel();

    FallbackEngine& fallbackEngine() { return workers_.front().analyser.fallbackEngine(); }
    bool isRunning() const { return pass_.has_value(); }
    /// The game that start() was given.
    const Game& game() const { return game_; }
    /// Whether the game still has the main line that is being reviewed.
    bool isAbout(const Game& game) const;
    /// It is meaningful only while isRunning(), and never reaches 100.
    int percentDone() const { return percentDone_; }

signals:
    /// The review started, made progress or ended.
    void progressed();
    /// Gives one evaluation for each of reviewedNodes(), as writeReview() takes them.
    void finished(const std::vector<adoube::PositionEval>& evals);
    /// The named engine failed, and the review has started again with the built-in one.
    void engineReplaced(const QString& engineName, adoube::EngineFault fault);

private:
    enum class Pass : std::uint8_t {
        Scores,      ///< Every position that has no score yet.
        Errors,      ///< The positions around each error, more deeply.
        Unexplained, ///< The same, more deeply still, for the worst error that has no cause yet.
        SecondBest,  ///< The other moves, where the one that was played may have been the only good one.
    };

    /// One engine, and the plies that it is evaluating. A ply is an index into nodes_ and evals_.
    struct Worker {
        PositionAnalyser analyser;
        std::vector<std::size_t> plies;
    };

    void begin();
    void startPass(Pass pass);
    void take(Worker& worker, const std::vector<PositionEval>& found);
    void backUpScores();
    void findAnnotatedErrors();
    /// The plies for the current pass, in the order of the game.
    std::vector<std::size_t> pliesToSearch() const;
    std::vector<std::size_t> pliesAroundErrors() const;
    std::vector<std::size_t> pliesAroundUnexplainedErrors() const;
    AnalysisTask taskAt(std::size_t ply) const;
    Effort effortOfPass() const;
    /// The critiques that the settings ask to look into, the worst first.
    std::vector<Critique> errors() const;
    bool isOfInterest(std::size_t ply, Verdict verdict) const;
    std::size_t plyOf(NodeId id) const;

    std::array<Worker, 2> workers_;
    std::optional<Pass> pass_;
    std::size_t busyWorkers_ = 0;
    int percentDone_ = 0;
    Game game_;
    ReviewSettings settings_;
    std::vector<NodeId> nodes_;
    /// The scores that are taken from the game, by ply.
    std::vector<std::optional<Score>> annotated_;
    /// The plies whose move is an error by those scores. The engine is asked for another move there.
    std::set<std::size_t> annotatedErrors_;
    /// The engine's latest word on each position, and the same after backUpScores().
    std::vector<PositionEval> found_;
    std::vector<PositionEval> evals_;
};

} // namespace adoube

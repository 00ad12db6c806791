#include "study/appraiser.h"

#include "game/laws.h"
#include "review/review.h"
#include "rules/legal_moves.h"

namespace adoube {

Appraiser::Appraiser(EngineFactory factory) : engine_({}, std::move(factory)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Appraiser::proceed);
    connect(&engine_, &DependableEngine::lineFound, this,
            [this](const SearchLine& line) { latest_ = Appraisal{line.score, line.moves}; });
    connect(&engine_, &DependableEngine::moveChosen, this, &Appraiser::hearMove);
    connect(&engine_, &DependableEngine::replaced, this, [this](const QString& name, EngineFault fault) {
        start(game_, nodes_, effort_);
        emit engineReplaced(name, fault);
    });
}

void Appraiser::setEngine(const EngineSpec& spec) {
    cancel();
    engine_.choose(spec);
    engine_.newGame();
}

void Appraiser::start(const Game& game, std::vector<NodeId> nodes, Effort effort) {
    engine_.cancel();
    game_ = game;
    nodes_ = std::move(nodes);
    effort_ = effort;
    appraisals_.clear();
    forcedMoves_.clear();
    due_.start(0);
}

void Appraiser::cancel() {
    due_.stop();
    engine_.cancel();
}

void Appraiser::hearMove(Move move) {
    // Two sides can force each other's moves for ever.
    constexpr std::size_t mostForcedMoves = 20;
    if (latest_) {
        if (latest_->line.empty() || latest_->line.front() != move)
            latest_->line = {move};
        record(*latest_);
    } else if (legalMoves(game_.position(searched_)).size() == 1 && forcedMoves_.size() < mostForcedMoves) {
        // Some engines play a forced move without a search. The position is worth as much as the next.
        forcedMoves_.push_back(move);
        searched_ = game_.add(searched_, move);
    } else {
        engine_.dismiss(EngineFault::NoScore);
        return;
    }
    proceed();
}

void Appraiser::record(Appraisal appraisal) {
    for (NodeId id = searched_; id != nodes_[appraisals_.size()]; id = game_.parent(id)) {
        const auto mate = appraisal.score.forcedMate();
        if (mate && mate->winner != game_.position(id).turn())
            appraisal.score = Score::mate(mate->winner, mate->moves + 1);
    }
    appraisal.line.insert(appraisal.line.begin(), forcedMoves_.begin(), forcedMoves_.end());
    forcedMoves_.clear();
    appraisals_.push_back(std::move(appraisal));
}

void Appraiser::proceed() {
    while (appraisals_.size() < nodes_.size()) {
        if (forcedMoves_.empty())
            searched_ = nodes_[appraisals_.size()];
        if (const auto score = finalScore(game_, searched_)) {
            record({*score, {}});
            continue;
        }
        latest_.reset();
        const auto nodes = static_cast<std::uint64_t>(effort_);
        // Some engines ignore a number of nodes, or take minutes over it. Any that searches fifty thousand a
        // second is done before this time is up.
        engine_.search({.history = game_.history(searched_),
                        .variant = game_.variant(),
                        .limits = {.nodes = nodes},
                        .rules = houseRulesAt(game_, searched_),
                        .purpose = Purpose::Analysis,
                        .mostProcessorTime = std::chrono::milliseconds(500 + nodes / 50)});
        emit progressed(static_cast<int>(appraisals_.size()), static_cast<int>(nodes_.size()));
        return;
    }
    emit finished(std::exchange(appraisals_, {}));
}

} // namespace adoube

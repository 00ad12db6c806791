#include "study/position_analyser.h"

#include "game/laws.h"
#include "review/review.h"
#include "rules/legal_moves.h"

namespace adoube {

PositionAnalyser::PositionAnalyser(EngineFactory factory) : engine_({}, std::move(factory)) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &PositionAnalyser::proceed);
    connect(&engine_, &FallbackEngine::lineFound, this,
            [this](const SearchLine& line) { latest_ = PositionEval{line.score, line.moves}; });
    connect(&engine_, &FallbackEngine::moveChosen, this, &PositionAnalyser::onMoveChosen);
    connect(&engine_, &FallbackEngine::replaced, this, [this](const QString& name, EngineFault fault) {
        start(game_, tasks_, effort_);
        emit engineReplaced(name, fault);
    });
}

void PositionAnalyser::setEngine(const EngineSpec& spec) {
    cancel();
    engine_.choose(spec);
    engine_.newGame();
}

void PositionAnalyser::start(const Game& game, std::vector<AnalysisTask> tasks, Effort effort) {
    engine_.cancel();
    game_ = game;
    tasks_ = std::move(tasks);
    effort_ = effort;
    evals_.clear();
    forcedMoves_.clear();
    due_.start(0);
}

void PositionAnalyser::cancel() {
    due_.stop();
    engine_.cancel();
}

void PositionAnalyser::onMoveChosen(Move move) {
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
        engine_.fallBack(EngineFault::NoScore);
        return;
    }
    proceed();
}

void PositionAnalyser::record(PositionEval eval) {
    for (NodeId id = searched_; id != tasks_[evals_.size()].node; id = game_.parent(id)) {
        const auto mate = eval.score.forcedMate();
        if (mate && mate->winner != game_.position(id).turn())
            eval.score = Score::mate(mate->winner, mate->moves + 1);
    }
    eval.line.insert(eval.line.begin(), forcedMoves_.begin(), forcedMoves_.end());
    forcedMoves_.clear();
    evals_.push_back(std::move(eval));
}

std::vector<Move> PositionAnalyser::candidateMoves() const {
    const auto excluded = tasks_[evals_.size()].excluded;
    if (!excluded || !forcedMoves_.empty())
        return {};
    const MoveList permitted = houseRulesAt(game_, searched_).permittedMoves(game_.position(searched_));
    std::vector<Move> moves(permitted.begin(), permitted.end());
    std::erase(moves, *excluded);
    return moves;
}

void PositionAnalyser::proceed() {
    while (evals_.size() < tasks_.size()) {
        if (forcedMoves_.empty())
            searched_ = tasks_[evals_.size()].node;
        if (const auto score = finalScore(game_, searched_)) {
            record({*score, {}});
            continue;
        }
        latest_.reset();
        const auto nodes = static_cast<std::uint64_t>(effort_);
        // Some engines ignore a node limit, or take minutes to reach it. An engine that searches fifty
        // thousand nodes a second finishes within this time.
        engine_.search({.history = game_.history(searched_),
                        .variant = game_.variant(),
                        .limits = {.nodes = nodes},
                        .onlyMoves = candidateMoves(),
                        .rules = houseRulesAt(game_, searched_),
                        .purpose = Purpose::Analysis,
                        .maxProcessorTime = std::chrono::milliseconds(500 + nodes / 50)});
        emit progressed(static_cast<int>(evals_.size()), static_cast<int>(tasks_.size()));
        return;
    }
    emit finished(std::exchange(evals_, {}));
}

} // namespace adoube

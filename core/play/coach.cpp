#include "play/coach.h"

#include "game/odds.h"

namespace adoube {

Coach::Coach(Player& computer, const EngineFactory& engines) : computer_(computer), engine_({}, engines) {
    connect(&computer, &Player::moveChosen, this, &Player::moveChosen);
    connect(&computer, &Player::resigned, this, &Player::resigned);
    connect(&computer, &Player::drawAccepted, this, &Player::drawAccepted);
    connect(&computer, &Player::drawDeclined, this, &Player::drawDeclined);
    connect(&computer, &Player::mateDemanded, this, &Player::mateDemanded);
    connect(&computer, &Player::readinessChanged, this, &Player::readinessChanged);
    connect(&engine_, &FallbackEngine::lineFound, this,
            [this](const SearchLine& line) { latest_ = {line.score, line.moves}; });
    connect(&engine_, &FallbackEngine::moveChosen, this, &Coach::take);
    connect(&engine_, &FallbackEngine::failed, this, &Coach::playOn);
}

void Coach::requestMove(const GameState& state) {
    const NodeId end = state.game.endOfLine();
    if (end == passed_ || state.game.mainLine().size() <= unjudgedPlies(state.game) ||
        state.game.move(end).isPass()) {
        computer_.requestMove(state);
        return;
    }
    state_.emplace(state);
    game_ = state.game;
    evals_.clear();
    enter(Phase::Checking);
    search(end);
}

void Coach::cancelRequest() {
    engine_.cancel();
    computer_.cancelRequest();
    enter(Phase::Idle);
}

void Coach::guess(Move reply) {
    if (phase_ != Phase::Asking)
        return;
    stop_->guess = reply;
    const NodeId guessed = game_.add(game_.endOfLine(), reply);
    if (const auto score =
            reply == evals_.front().line.front() ? evals_.front().score : finalScore(game_, guessed)) {
        judgeGuess(*score);
    } else {
        enter(Phase::Judging);
        search(guessed);
    }
    game_.remove(guessed);
}

void Coach::reveal() {
    if (phase_ == Phase::Asking)
        enter(Phase::Explaining);
}

void Coach::playOn() {
    if (phase_ == Phase::Idle)
        return;
    engine_.cancel();
    passed_ = game_.endOfLine();
    enter(Phase::Idle);
    computer_.requestMove(*state_);
}

void Coach::search(NodeId id) {
    constexpr std::uint64_t nodes = 90'000;
    latest_ = {};
    engine_.search({.history = game_.history(id),
                    .variant = game_.variant(),
                    .limits = {.nodes = nodes},
                    .rules = houseRulesAt(game_, id),
                    .purpose = Purpose::Analysis});
}

void Coach::take() {
    if (phase_ == Phase::Judging) {
        judgeGuess(latest_.score);
        return;
    }
    evals_.push_back(latest_);
    if (evals_.size() == 1)
        search(game_.parent(game_.endOfLine()));
    else
        judgeMove();
}

void Coach::judgeMove() {
    const JudgedMove judged = judgedMove(game_, game_.endOfLine(), evals_[1], evals_[0]);
    const Color mover = judged.position.turn();
    if (judged.before.line.empty() || judged.after.line.empty() ||
        judged.before.line.front() == judged.move) {
        playOn();
        return;
    }

    // At odds the position before the move is taken as level too, so that throwing away a piece of a large
    // lead is noticed.
    const Judge judge = recogniseOdds(game_) ? Judge(judged.before.score) : Judge();
    const Explanation explanation = explain(judged);
    const bool isConcrete = explanation.mateMoves > 0 || explanation.material.worth > 1;
    if ((isConcrete ? judge : Judge()).verdict(mover, judged.before.score, judged.after.score) !=
        Verdict::Blunder) {
        playOn();
        return;
    }
    const bool allows = explanation.kind.lapse == Lapse::Allowed;
    stop_ = {explanation, judged.before.line.front(),
             allows ? clueTo(game_.position(game_.endOfLine()), judged.after)
                    : clueTo(judged.position, judged.before)};
    enter(allows ? Phase::Asking : Phase::Explaining);
}

void Coach::judgeGuess(const Score& score) {
    const Position& position = state_->game.position(state_->game.endOfLine());
    const PositionEval& best = evals_.front();

    // Far ahead every move wins, so the guess is measured from the score of the best reply. A guess that
    // takes the same piece has seen the danger, and only has to keep the advantage.
    const bool takesSamePiece =
        stop_->guess->to() == best.line.front().to() && position.capturedBy(best.line.front());
    const Judge judge = takesSamePiece ? Judge() : Judge(best.score);
    stop_->isFound = judge.verdict(position.turn(), best.score, score) <= Verdict::Inaccuracy;
    enter(stop_->isFound ? Phase::Explaining : Phase::Asking);
}

void Coach::enter(Phase phase) {
    const bool wasIdle = std::exchange(phase_, phase) == Phase::Idle;
    if (phase == Phase::Idle)
        stop_.reset();
    if (wasIdle && phase == Phase::Idle)
        return;
    if (wasIdle || phase == Phase::Idle)
        emit readinessChanged();
    emit changed();
}

} // namespace adoube

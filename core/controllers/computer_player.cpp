#include "controllers/computer_player.h"

#include "search/human/habits.h"
#include "search/varied_opening.h"

#include <QRandomGenerator>

#include <algorithm>

namespace adoube {

using namespace std::chrono_literals;

ComputerPlayer::ComputerPlayer(Color color, const Player& player, EngineFactory factory,
                               std::chrono::milliseconds leastThought)
    : color_(color),
      strength_(player.strength),
      style_(player.style),
      engine_(player.engine.value_or(EngineSpec()), std::move(factory)),
      leastThought_(leastThought) {
    hesitation_.setSingleShot(true);
    connect(&hesitation_, &QTimer::timeout, this, &ComputerPlayer::deliver);
    connect(&engine_, &DependableEngine::lineFound, this, [this](const SearchLine& line) {
        if (line.place == 1)
            lastScore_ = line.score;
    });
    connect(&engine_, &DependableEngine::moveChosen, this, [this](Move move) {
        constexpr int hopeless = -800;
        hopelessMoves_ =
            lastScore_.value_or(Score()).centipawnsFor(color_) <= hopeless ? hopelessMoves_ + 1 : 0;
        choice_ = move;
        deliver();
    });
    connect(&engine_, &DependableEngine::replaced, this, &ComputerPlayer::engineReplaced);
}

void ComputerPlayer::think(const Game& game, const Arbiter& arbiter, const std::optional<Clock>& clock) {
    interrupt();
    const NodeId end = game.endOfLine();
    const History history = game.history(end);
    hesitation_.start(timeToTake(history, clock));
    // No engine knows that it will move twice.
    choice_ = arbiter.customaryMove(game, end);
    if (choice_)
        return;
    SearchRequest request{.history = history,
                          .variant = game.variant(),
                          .strength = strength_,
                          .opening = OpeningPlay::Varied,
                          .style = style_,
                          .footing = arbiter.giver() == color_ ? Footing::GivingOdds : Footing::Even,
                          .rules = houseRulesAt(game, end)};
    if (clock) {
        const Period& period = clock->period(color_);
        request.limits.clock =
            TimeBudget{clock->remaining(color_), period.increment + period.delay, clock->movesToGo(color_)};
    } else {
        request.limits.moveTime = 1s;
    }
    engine_.search(request);
}

/// A person takes back a piece at once, and lingers where many moves look alike.
std::chrono::milliseconds ComputerPlayer::timeToTake(const History& history,
                                                     const std::optional<Clock>& clock) const {
    if (!strength_ || !engine_.spec().isBuiltIn() || isInOpening(history.current()))
        return clock ? std::min(leastThought_, clock->remaining(color_) / 100) : leastThought_;
    const double doubt = habits::perplexityOf(habits::Situation::at(history, *strength_)) - 1;
    const auto time = duration_cast<std::chrono::milliseconds>(
        leastThought_ * (1 + std::min(doubt, 12.0) * (0.15 + QRandomGenerator::global()->bounded(0.4))));
    return clock ? std::min(time, clock->remaining(color_) / 50) : time;
}

void ComputerPlayer::interrupt() {
    engine_.cancel();
    hesitation_.stop();
    choice_.reset();
}

void ComputerPlayer::deliver() {
    if (choice_ && !hesitation_.isActive())
        emit moveChosen(*std::exchange(choice_, std::nullopt));
}

std::optional<bool> ComputerPlayer::winsByDrawing(const Arbiter& arbiter) const {
    const Result result = arbiter.judge({Result::Draw, EndReason::Agreement}).result;
    return result == Result::Draw ? std::nullopt : std::optional(result == winFor(color_));
}

bool ComputerPlayer::acceptsDraw(const Game& game, const Arbiter& arbiter) const {
    if (const auto wins = winsByDrawing(arbiter))
        return *wins;
    if (!lastScore_)
        return false;
    const int standing = lastScore_->centipawnsFor(color_);
    constexpr int lateMove = 30;
    if (game.position(game.endOfLine()).moveNumber() >= lateMove)
        return standing <= 20;
    // Early on, the odds that it gave are no reason to give up.
    const Board& start = game.start().board();
    const int handicap =
        arbiter.odds() ? std::max(0, start.material(opposite(color_)) - start.material(color_)) : 0;
    return standing < -150 * (handicap + 1);
}

bool ComputerPlayer::claimsDraw(const Arbiter& arbiter) const {
    return winsByDrawing(arbiter).value_or(lastScore_.value_or(Score()).centipawnsFor(color_) <= 20);
}

bool ComputerPlayer::demandsMate(const Game& game) const {
    const Board& board = game.position(game.endOfLine()).board();
    return lastScore_.value_or(Score()).centipawnsFor(color_) < 0 && board.men(color_).count() <= 3;
}

bool ComputerPlayer::resigns(const Game& game, const Arbiter& arbiter,
                             const std::optional<Clock>& clock) const {
    // Those who choose a beginner want to give the mate, a giver of odds began lost, and a receiver of a
    // condition may win by being mated.
    constexpr Elo politest{1200};
    if (!strength_ || strength_ < politest || arbiter.giver() == color_ || arbiter.laws().condition)
        return false;
    const Board& board = game.position(game.endOfLine()).board();
    return hopelessMoves_ >= 4 && board.material(opposite(color_)) - board.material(color_) >= 7 &&
           !(clock && clock->isLow(opposite(color_)));
}

} // namespace adoube

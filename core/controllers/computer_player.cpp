#include "controllers/computer_player.h"

#include <algorithm>

namespace adoube {

using namespace std::chrono_literals;

ComputerPlayer::ComputerPlayer(Color color, const Player& player, EngineFactory factory,
                               std::chrono::milliseconds leastThought)
    : color_(color),
      strength_(player.strength),
      engine_(player.engine.value_or(EngineSpec()), std::move(factory)),
      leastThought_(leastThought) {
    hesitation_.setSingleShot(true);
    connect(&hesitation_, &QTimer::timeout, this, &ComputerPlayer::deliver);
    connect(&engine_, &DependableEngine::lineFound, this, [this](const SearchLine& line) {
        if (line.place == 1)
            lastScore_ = line.score;
    });
    connect(&engine_, &DependableEngine::moveChosen, this, [this](Move move) {
        choice_ = move;
        deliver();
    });
    connect(&engine_, &DependableEngine::replaced, this, &ComputerPlayer::engineReplaced);
}

void ComputerPlayer::think(const Game& game, const Arbiter& arbiter, const std::optional<Clock>& clock) {
    interrupt();
    hesitation_.start(clock ? std::min(leastThought_, clock->remaining(color_) / 100) : leastThought_);
    const NodeId end = game.endOfLine();
    if (arbiter.isFreeMove(game, end)) {
        // No engine knows that it will move twice.
        choice_ = arbiter.customaryFreeMove(game, end);
        return;
    }
    SearchRequest request{.history = game.history(end),
                          .variant = game.variant(),
                          .strength = strength_,
                          .opening = OpeningPlay::Varied};
    if (clock) {
        const Period& period = clock->period(color_);
        request.limits.clock =
            TimeBudget{clock->remaining(color_), period.increment + period.delay, clock->movesToGo(color_)};
    } else {
        request.limits.moveTime = 1s;
    }
    engine_.search(request);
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

} // namespace adoube

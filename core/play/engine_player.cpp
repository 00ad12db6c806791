#include "play/engine_player.h"

#include "search/human/policy.h"
#include "search/varied_opening.h"

#include <algorithm>
#include <iterator>

namespace adoube {

using namespace std::chrono_literals;

EnginePlayer::EnginePlayer(Color color, const PlayerSpec& player, EngineFactory factory,
                               std::chrono::milliseconds leastThought, std::uint32_t seed)
    : color_(color),
      strength_(player.strength),
      style_(player.style),
      engine_(player.engine.value_or(EngineSpec()), std::move(factory)),
      leastThought_(leastThought),
      random_(seed) {
    hesitation_.setSingleShot(true);
    connect(&hesitation_, &QTimer::timeout, this, &EnginePlayer::deliver);
    connect(&engine_, &FallbackEngine::lineFound, this, [this](const SearchLine& line) {
        if (line.place == 1)
            scores_[searchedPly_] = line.score;
    });
    connect(&engine_, &FallbackEngine::moveChosen, this, [this](Move move) {
        scores_.try_emplace(searchedPly_);
        choice_ = move;
        deliver();
    });
    connect(&engine_, &FallbackEngine::replaced, this, &EnginePlayer::engineReplaced);
}

void EnginePlayer::think(const Game& game, const Arbiter& arbiter, const std::optional<Clock>& clock) {
    interrupt();
    const NodeId end = game.endOfLine();
    const History history = game.history(end);
    searchedPly_ = game.mainLine().size();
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
std::chrono::milliseconds EnginePlayer::timeToTake(const History& history,
                                                     const std::optional<Clock>& clock) {
    if (!strength_ || !engine_.spec().isBuiltIn() || isInOpening(history.current()))
        return clock ? std::min(leastThought_, clock->remaining(color_) / 100) : leastThought_;
    const double doubt = policy::perplexityOf(policy::Situation::at(history, *strength_)) - 1;
    const auto time = duration_cast<std::chrono::milliseconds>(
        leastThought_ * (1 + std::min(doubt, 12.0) * std::uniform_real_distribution(0.15, 0.55)(random_)));
    return clock ? std::min(time, clock->remaining(color_) / 50) : time;
}

void EnginePlayer::interrupt() {
    engine_.cancel();
    hesitation_.stop();
    choice_.reset();
}

void EnginePlayer::forgetBeyond(const Game& game) {
    scores_.erase(scores_.upper_bound(game.mainLine().size()), scores_.end());
}

std::optional<int> EnginePlayer::standing() const {
    const std::optional<Score> latest = scores_.empty() ? std::nullopt : scores_.rbegin()->second;
    return latest ? std::optional(latest->centipawnsFor(color_)) : std::nullopt;
}

bool EnginePlayer::hasLongBeenHopeless() const {
    constexpr int hopeless = -800;
    constexpr int moves = 4;
    return std::ssize(scores_) >= moves &&
           std::all_of(scores_.rbegin(), std::next(scores_.rbegin(), moves), [this](const auto& entry) {
               const std::optional<Score> score = entry.second;
               return score && score->centipawnsFor(color_) <= hopeless;
           });
}

void EnginePlayer::deliver() {
    if (choice_ && !hesitation_.isActive())
        emit moveChosen(*std::exchange(choice_, std::nullopt));
}

std::optional<bool> EnginePlayer::winsByDrawing(const Arbiter& arbiter) const {
    const Result result = arbiter.judge({Result::Draw, EndReason::Agreement}).result;
    return result == Result::Draw ? std::nullopt : std::optional(result == winFor(color_));
}

bool EnginePlayer::acceptsDraw(const Game& game, const Arbiter& arbiter) const {
    if (const auto wins = winsByDrawing(arbiter))
        return *wins;
    const auto score = standing();
    if (!score)
        return false;
    constexpr int lateMove = 30;
    if (game.position(game.endOfLine()).moveNumber() >= lateMove)
        return *score <= 20;
    // Early on, the odds that it gave are no reason to give up.
    const Board& start = game.start().board();
    const int handicap =
        arbiter.odds() ? std::max(0, start.material(opposite(color_)) - start.material(color_)) : 0;
    return *score < -150 * (handicap + 1);
}

bool EnginePlayer::claimsDraw(const Arbiter& arbiter) const {
    return winsByDrawing(arbiter).value_or(standing() && *standing() <= 20);
}

bool EnginePlayer::demandsMate(const Game& game) const {
    const Board& board = game.position(game.endOfLine()).board();
    return standing() && *standing() < 0 && board.pieces(color_).count() <= 3;
}

bool EnginePlayer::resigns(const Game& game, const Arbiter& arbiter,
                             const std::optional<Clock>& clock) const {
    // Those who choose a beginner want to give the mate, a giver of odds began lost, and a receiver of a
    // condition may win by being mated.
    constexpr Elo politest{1200};
    if (!strength_ || strength_ < politest || arbiter.giver() == color_ || arbiter.laws().condition)
        return false;
    const Board& board = game.position(game.endOfLine()).board();
    return hasLongBeenHopeless() && board.material(opposite(color_)) - board.material(color_) >= 7 &&
           !(clock && clock->isLow(opposite(color_)));
}

} // namespace adoube

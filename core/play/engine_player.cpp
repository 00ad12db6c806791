#include "play/engine_player.h"

#include "play/thinking_time.h"

#include <algorithm>
#include <iterator>

namespace adoube {

using namespace std::chrono_literals;

SearchRequest moveRequestFor(const PlayerSpec& player, const GameState& state) {
    const auto& [game, arbiter, clock] = state;
    const NodeId end = game.endOfLine();
    const Color mover = game.position(end).turn();
    SearchRequest request{.history = game.history(end),
                          .variant = game.variant(),
                          .strength = player.strength,
                          .opening = OpeningPlay::Varied,
                          .style = player.style,
                          .oddsMode = arbiter.giver() == mover ? player.asGiver : OddsMode::Even,
                          .rules = houseRulesAt(game, end)};
    if (clock) {
        const Period& period = clock->period(mover);
        request.limits.clock =
            TimeBudget{clock->remaining(mover), period.increment + period.delay, clock->movesToGo(mover)};
    }
    return request;
}

EnginePlayer::EnginePlayer(Color color, PlayerSpec spec, const PlayServices& services)
    : color_(color),
      spec_(std::move(spec)),
      engine_(spec_.engine.value_or(EngineSpec()), services.engines),
      leastThought_(spec_.pace.value_or(services.leastThought)),
      random_(services.seed + static_cast<std::uint32_t>(color)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &EnginePlayer::answer);
    connect(&engine_, &FallbackEngine::lineFound, this, [this](const SearchLine& line) {
        if (line.place == 1)
            scores_[searchedPly_] = line.score;
    });
    connect(&engine_, &FallbackEngine::moveChosen, this, [this](Move move) {
        scores_.try_emplace(searchedPly_);
        chosenMove_ = move;
        answer();
    });
    connect(&engine_, &FallbackEngine::failed, this, &Player::failed);
    connect(&engine_, &FallbackEngine::startingChanged, this, &Player::readinessChanged);
}

void EnginePlayer::requestMove(const GameState& state) {
    cancelRequest();
    SearchRequest request = moveRequestFor(spec_, state);
    searchedPly_ = state.game.mainLine().size();
    options_ = optionsIn(state);
    pause_.start(pauseFor(request));
    // No engine knows that it will move twice, so free moves come from the old books.
    chosenMove_ = state.arbiter.customaryMove(state.game, state.game.endOfLine());
    if (chosenMove_)
        return;
    if (!state.clock)
        request.limits.moveTime = std::clamp<std::chrono::milliseconds>(spec_.pace.value_or(1s), 100ms, 1s);
    engine_.search(request);
}

EnginePlayer::Options EnginePlayer::optionsIn(const GameState& state) const {
    const auto& [game, arbiter, clock] = state;
    const Board& board = game.position(game.endOfLine()).board();
    // Those who choose a beginner want to give the mate, a giver of odds began lost, and a receiver of a
    // condition may win by being mated.
    constexpr Elo weakestToResign{1200};
    const bool everResigns = spec_.strength && spec_.strength >= weakestToResign &&
                             arbiter.giver() != color_ && !arbiter.laws().condition;
    return {.mayResign = everResigns && board.material(opposite(color_)) - board.material(color_) >= 7 &&
                         !(clock && clock->isLow(opposite(color_))),
            .mayDemandMate = arbiter.mayDemandMate(game, color_) && board.pieces(color_).count() <= 3};
}

std::chrono::milliseconds EnginePlayer::pauseFor(const SearchRequest& request) {
    const std::optional<TimeBudget>& clock = request.limits.clock;
    const auto least = clock ? std::min(leastThought_, clock->remaining / 100) : leastThought_;
    if (!spec_.strength || spec_.pace || spec_.replies == Replies::Quick || !engine_.spec().isBuiltIn() ||
        request.history.current().isShatranj())
        return least;
    // Those who play without a clock do not expect to wait, so the pace is then that of a very quick game.
    const auto time = thinkingTime(policy::Situation::at(request.history, *spec_.strength),
                                   clock.value_or(TimeBudget{50s}), random_);
    return std::max(least, time * leastThought_.count() / usualLeastThought.count());
}

void EnginePlayer::cancelRequest() {
    engine_.cancel();
    pause_.stop();
    chosenMove_.reset();
}

void EnginePlayer::answer() {
    if (!chosenMove_ || pause_.isActive())
        return;
    const Move move = *std::exchange(chosenMove_, std::nullopt);
    if (options_.mayResign && hasLongBeenHopeless()) {
        emit resigned();
        return;
    }
    if (options_.mayDemandMate && latestScore().value_or(0) < 0)
        emit mateDemanded();
    emit moveChosen(move);
}

void EnginePlayer::noteTakeBack(const Game& game) {
    scores_.erase(scores_.upper_bound(game.mainLine().size()), scores_.end());
}

std::optional<int> EnginePlayer::latestScore() const {
    const std::optional<Score> latest = scores_.empty() ? std::nullopt : scores_.rbegin()->second;
    return latest ? std::optional(latest->centipawnsFor(color_)) : std::nullopt;
}

bool EnginePlayer::hasLongBeenHopeless() const {
    static constexpr int hopeless = -800;
    constexpr int moves = 4;
    return std::ssize(scores_) >= moves &&
           std::all_of(scores_.rbegin(), std::next(scores_.rbegin(), moves),
                       [this](const std::pair<const std::size_t, std::optional<Score>>& entry) {
                           return entry.second && entry.second->centipawnsFor(color_) <= hopeless;
                       });
}

void EnginePlayer::considerDraw(const GameState& state) {
    if (acceptsDraw(state))
        emit drawAccepted();
    else
        emit drawDeclined();
}

std::optional<bool> EnginePlayer::winsByDrawing(const Arbiter& arbiter) const {
    const Result result = arbiter.judge({Result::Draw, EndReason::Agreement}).result;
    return result == Result::Draw ? std::nullopt : std::optional(result == winFor(color_));
}

bool EnginePlayer::acceptsDraw(const GameState& state) const {
    if (const auto wins = winsByDrawing(state.arbiter))
        return *wins;
    const auto score = latestScore();
    if (!score)
        return false;
    constexpr int lateMove = 30;
    if (state.game.position(state.game.endOfLine()).moveNumber() >= lateMove)
        return *score <= 20;
    // Early on, the odds that it gave are no reason to give up.
    const Board& start = state.game.start().board();
    const int handicap =
        state.arbiter.odds() ? std::max(0, start.material(opposite(color_)) - start.material(color_)) : 0;
    return *score < -150 * (handicap + 1);
}

bool EnginePlayer::claimsDraw(const Arbiter& arbiter) const {
    return winsByDrawing(arbiter).value_or(latestScore() && *latestScore() <= 20);
}

} // namespace adoube

#include "insights/game_facts.h"

#include "game/time_control.h"
#include "notation/ascii.h"
#include "review/move_times.h"

#include <algorithm>

namespace adoube {
namespace {

Speed speedOf(const Tags& tags) {
    using namespace std::chrono_literals;
    const auto control = parseTimeControl(tags.value("TimeControl"), PeriodUnit::Seconds);
    if (!control)
        return Speed::Untimed;
    const auto time = control->periods.front().time + 40 * control->periods.front().increment;
    constexpr std::array limits{3min, 8min, 25min};
    return static_cast<Speed>(std::ranges::count_if(limits, [time](auto limit) { return time >= limit; }));
}

ClockLeft clockLeftOf(std::chrono::milliseconds time) {
    using namespace std::chrono_literals;
    if (time < 30s)
        return ClockLeft::UnderThirtySeconds;
    return time < 2min ? ClockLeft::UnderTwoMinutes : ClockLeft::OverTwoMinutes;
}

GameFigures figuresInTags(const Game& game, Color player) {
    const Tags& tags = game.tags();
    GameFigures figures{.color = player, .speed = speedOf(tags), .date = parseGameDate(tags.value("Date"))};
    if (figures.date.year == 0)
        figures.date = parseGameDate(tags.value("UTCDate"));
    if (game.result() != Result::Unfinished)
        figures.score = scoreFor(player, game.result());

    // chess.com writes "NAME won on time".
    const std::string termination = ascii::lowered(tags.value("Termination"));
    figures.lostOnTime = figures.score == GameScore::Loss &&
                         (termination == "time forfeit" || termination.ends_with(" on time"));
    if (const auto rating =
            ascii::parseNumber<std::uint16_t>(tags.value(player == Color::White ? "WhiteElo" : "BlackElo"));
        rating > 0)
        figures.rating = Elo{*rating};
    for (const NodeId id : game.mainLine()) {
        if (const OpeningNumber number = openingNumberOf(game.position(id).key());
            number != OpeningNumber::None)
            figures.opening = number;
    }
    return figures;
}

/// Adds what the review says. An index counts the review's nodes, and stands for the move that is made from
/// there.
class ReviewReader {
public:
    ReviewReader(const Game& game, const ReviewSummary& review, GameFacts& facts)
        : game_(game),
          review_(review),
          facts_(facts),
          player_(facts.figures.color),
          firstPly_(game.pathTo(review.nodes.front()).size()),
          phases_(phasesOf(game, review.nodes)) {}

    void read() {
        readErrors();
        GameFigures& figures = facts_.figures;
        figures.all = sample([](std::size_t) { return true; });
        for (const GamePhase phase : allGamePhases)
            figures.byPhase[phase] = sample([&](std::size_t index) { return phases_[index] == phase; });
        const auto times = moveTimesOf(game_, review_.nodes);
        for (const ClockLeft left : allClockLefts)
            figures.byClock[left] = sample([&](std::size_t index) {
                return times[index + 1] && clockLeftOf(times[index + 1]->before) == left;
            });
        figures.winningPly = firstWinningPly(player_);
        figures.losingPly = firstWinningPly(opposite(player_));
    }

private:
    std::uint32_t plyOf(std::size_t index) const { return static_cast<std::uint32_t>(firstPly_ + index); }
    Color moverAt(std::size_t index) const { return game_.position(review_.nodes[index]).turn(); }

    void readErrors() {
        for (const ReviewedMove& error : review_.errors) {
            const auto index = static_cast<std::size_t>(
                std::ranges::find(review_.nodes, game_.parent(error.node)) - review_.nodes.begin());
            if (error.verdict >= Verdict::Mistake && index + 1 < review_.nodes.size() &&
                moverAt(index) == player_)
                facts_.errors.push_back(
                    {plyOf(index), error.kind.value_or(ErrorKind()), phases_[index], error.better,
                     review_.judge.loss(player_, review_.scores[index], review_.scores[index + 1])});
        }
    }

    MoveSample sample(const std::function<bool(std::size_t)>& counts) const {
        MoveSample sample{
            .accuracy = review_.judge.accuracy(player_, moverAt(0), review_.scores, counts).value_or(0)};
        for (std::size_t index = 0; index + 1 < review_.nodes.size(); ++index) {
            if (moverAt(index) != player_ || !counts(index))
                continue;
            if (sample.moves++ == 0)
                sample.firstPly = plyOf(index);
            sample.errors +=
                static_cast<int>(std::ranges::count(facts_.errors, plyOf(index), &ErrorFact::ply));
        }
        return sample;
    }

    /// The lead is counted from the start, so that odds do not make a game won. The side must be to move, so
    /// that no recapture is due.
    std::optional<std::uint32_t> firstWinningPly(Color side) const {
        constexpr double winningChances = 66.6;
        for (std::size_t index = 0; index < review_.nodes.size(); ++index) {
            if (moverAt(index) == side &&
                review_.judge.winPercentFor(side, review_.scores[index]) > winningChances &&
                MaterialChange::between(game_.start().board(), game_.position(review_.nodes[index]).board(),
                                        side)
                        .worth > 1)
                return plyOf(index);
        }
        return std::nullopt;
    }

    const Game& game_;
    const ReviewSummary& review_;
    GameFacts& facts_;
    Color player_;
    std::size_t firstPly_;
    std::vector<GamePhase> phases_;
};

} // namespace

GameFacts factsOf(const Game& game, Color player) {
    GameFacts facts{.figures = figuresInTags(game, player)};
    if (const auto review = readReview(game))
        ReviewReader(game, *review, facts).read();
    return facts;
}

} // namespace adoube

#include "search/traps.h"

#include "rules/legal_moves.h"
#include "search/human/policy.h"
#include "search/time_plan.h"

#include <cmath>
#include <numeric>

namespace adoube {
namespace {

constexpr Elo expectedOpponent{1800};
constexpr int movesSurveyed = 6;
constexpr int repliesWeighed = 4;
/// The most that it will pay for a trap.
constexpr Value dearestTrap = 60;
/// The short searches err by about this much, so a trap that promises less is no trap.
constexpr Value leastGain = 30;

class TrapSetter {
public:
    TrapSetter(const History& history, const DeepeningPlan& plan, const SearchMeans& means)
        : history_(history), plan_(plan), means_(means), us_(history.current().turn()) {}

    /// The line to play in place of the `best`. The work is measured by that line's, so that a clock and a
    /// count of nodes divide alike.
    std::optional<SearchLine> improveOn(const SearchLine& best) const {
        DeepeningPlan survey = plan_;
        survey.lineCount = movesSurveyed;
        survey.limits = {.depth = best.depth, .nodes = best.nodes / 7};
        std::vector<SearchLine> rivals = deepen(history_, survey, means_);
        const Value bar = valueOf(rivals.front()) - dearestTrap;
        std::erase_if(rivals, [&](const SearchLine& line) {
            return valueOf(line) < bar || line.moves[0] == best.moves[0];
        });
        if (rivals.empty())
            return std::nullopt;
        const SearchLimits each{.depth = best.depth, .nodes = best.nodes / 14 / (rivals.size() + 1)};
        const double toBeat = expectedCatch(best.moves[0], each) + leastGain;
        std::optional<Move> choice;
        double choiceCatch = 0;
        double greatest = bar + dearestTrap + toBeat;
        for (const SearchLine& line : rivals) {
            const double expected = expectedCatch(line.moves[0], each);
            if (valueOf(line) + expected > greatest) {
                greatest = valueOf(line) + expected;
                choice = line.moves[0];
                choiceCatch = expected;
            }
        }
        if (!choice)
            return std::nullopt;
        // The survey was shallow, and the trap might be one for ourselves.
        survey.limits.nodes = best.nodes / 2;
        survey.rootMoves = {};
        survey.rootMoves.push_back(*choice);
        SearchLine checked = deepen(history_, survey, means_).front();
        checked.nodes += best.nodes;
        checked.elapsed += best.elapsed;
        const bool holds =
            !means_.stop.stop_requested() && valueOf(checked) + choiceCatch > valueOf(best) + toBeat;
        return holds ? std::optional(std::move(checked)) : std::nullopt;
    }

private:
    Value valueOf(const SearchLine& line) const { return line.score.centipawnsFor(us_); }

    /// What the opponent may be expected to lose by his reply. He may play by habit, or he may find the best
    /// few replies and misjudge them, which is likelier to cost him the fewer of them are good.
    double expectedCatch(Move move, const SearchLimits& limits) const {
        History next = history_;
        next.play(move);
        const HouseRules rules = plan_.rules.after(history_.current(), move);
        const MoveList all = rules.permittedMoves(next.current());
        if (all.size() < 2)
            return 0;
        const std::vector<SearchLine> soundest =
            deepen(next, {all, limits, repliesWeighed, rules, plan_.outlook}, means_);

        const std::vector<float> chances =
            policy::chancesOf(policy::Situation::at(next, expectedOpponent), all);
        std::vector<std::size_t> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return chances[i]; });
        DeepeningPlan habitual{{},
                               {.depth = soundest.front().depth, .nodes = limits.nodes},
                               repliesWeighed,
                               rules,
                               plan_.outlook};
        for (const std::size_t i :
             std::span(order).first(std::min<std::size_t>(repliesWeighed, order.size())))
            habitual.rootMoves.push_back(all[i]);
        const auto chanceOf = [&](Move reply) {
            return chances[static_cast<std::size_t>(std::ranges::find(all, reply) - all.begin())];
        };
        const Value best = valueOf(soundest.front());
        return (meanLoss(soundest, best, [](Move) { return 1.0F; }) +
                meanLoss(deepen(next, habitual, means_), best, chanceOf)) /
               2;
    }

    template <typename Chance>
    double meanLoss(const std::vector<SearchLine>& replies, Value best, Chance chanceOf) const {
        // A reply that loses this much is a third as likely for it. A player who is far ahead grows careless.
        const double wariness = 70 + std::min(std::abs(best), 1000) / 4.0;
        double losses = 0;
        double weights = 1e-9;
        for (const SearchLine& reply : replies) {
            const int loss = std::clamp(valueOf(reply) - best, 0, 1500);
            const double weight = double{chanceOf(reply.moves[0])} * std::exp(-loss / wariness);
            losses += weight * loss;
            weights += weight;
        }
        return losses / weights;
    }

    const History& history_;
    const DeepeningPlan& plan_;
    const SearchMeans& means_;
    Color us_;
};

} // namespace

bool hasTimeForTraps(const SearchLimits& limits) {
    constexpr std::chrono::milliseconds shortest{200};
    constexpr std::uint64_t fewest = 100'000;
    return !limits.isUnlimited() && planTime(limits).maximum.value_or(shortest) >= shortest &&
           limits.nodes.value_or(fewest) >= fewest;
}

SearchResult setAProblem(const History& history, const DeepeningPlan& plan, const SearchMeans& means,
                         const SearchProgress& progress) {
    DeepeningPlan first = plan;
    first.limits = shareOf(plan.limits, 75);
    SearchResult result{.lines = deepen(history, first, means, progress)};
    const SearchLine& best = result.lines.front();
    result.nodes = best.nodes;
    const bool hasChoice =
        plan.rootMoves.size() > 1 && !best.score.forcedMate() && !means.stop.stop_requested();
    result.choose(hasChoice ? TrapSetter(history, plan, means).improveOn(best).value_or(best) : best);
    return result;
}

} // namespace adoube

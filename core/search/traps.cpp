#include "search/traps.h"

#include "rules/legal_moves.h"
#include "search/human/policy.h"
#include "search/time_manager.h"

#include <cmath>
#include <numeric>

namespace adoube {
namespace {

constexpr Elo expectedOpponent{1800};
constexpr int movesSurveyed = 12;
constexpr int repliesConsidered = 6;
/// This is the most, in centipawns, that a trap may score below the best move.
constexpr Value maxTrapCost = 200;
/// The search for the best move gets this share of the limits. Against a person, judging the replies gains
/// more than further depth.
constexpr int percentForBestMove = 18;

/// Looks for a move that scores slightly below the best but is more likely to draw a mistake.
class TrapSetter {
public:
    TrapSetter(const History& history, const DeepeningPlan& plan, const SearchContext& context)
        : history_(history), plan_(plan), context_(context), us_(history.current().turn()) {}

    /// Returns a line to play instead of `best`, or none if no trap is worth it. The node limits are
    /// multiples of the nodes that `best` took, so this works the same under a clock and under a node limit.
    std::optional<SearchLine> improveOn(const SearchLine& best) const {
        DeepeningPlan survey = plan_;
        survey.lineCount = movesSurveyed;
        survey.limits = {.depth = best.depth, .nodes = best.nodes};
        std::vector<SearchLine> alternatives = iterativeDeepening(history_, survey, context_);
        const Value lowestValue = valueOf(alternatives.front()) - maxTrapCost;
        std::erase_if(alternatives, [&](const SearchLine& line) {
            return valueOf(line) < lowestValue || line.moves[0] == best.moves[0];
        });
        if (alternatives.empty())
            return std::nullopt;
        const SearchLimits each{.depth = best.depth, .nodes = best.nodes * 7 / 4 / (alternatives.size() + 1)};
        const double toBeat = expectedLoss(best.moves[0], each);
        std::optional<Move> choice;
        double choiceLoss = 0;
        double greatest = lowestValue + maxTrapCost + toBeat;
        for (const SearchLine& line : alternatives) {
            const double expected = expectedLoss(line.moves[0], each);
            if (valueOf(line) + expected > greatest) {
                greatest = valueOf(line) + expected;
                choice = line.moves[0];
                choiceLoss = expected;
            }
        }
        if (!choice)
            return std::nullopt;
        // The survey was shallow, so the chosen move is searched deeper in case it is unsound.
        survey.limits.nodes = best.nodes / 2;
        survey.rootMoves = {};
        survey.rootMoves.push_back(*choice);
        SearchLine checked = iterativeDeepening(history_, survey, context_).front();
        checked.nodes += best.nodes;
        checked.elapsed += best.elapsed;
        const bool holds =
            !context_.stop.stop_requested() && valueOf(checked) + choiceLoss > valueOf(best) + toBeat;
        return holds ? std::optional(std::move(checked)) : std::nullopt;
    }

private:
    Value valueOf(const SearchLine& line) const { return line.score.centipawnsFor(us_); }

    /// Returns the centipawns that the opponent is expected to lose in replying to `move` with one of the
    /// policy's likeliest replies.
    double expectedLoss(Move move, const SearchLimits& limits) const {
        History next = history_;
        next.play(move);
        const HouseRules rules = plan_.rules.after(history_.current(), move);
        const MoveList all = rules.permittedMoves(next.current());
        if (all.size() < 2)
            return 0;
        const SearchLimits forOneLine{.depth = limits.depth, .nodes = *limits.nodes / 2};
        const SearchLine bestReply =
            iterativeDeepening(next, {all, forOneLine, 1, rules, plan_.bias}, context_).front();

        const std::vector<float> probabilities =
            policy::moveProbabilities(policy::Situation::at(next, expectedOpponent), all);
        std::vector<std::size_t> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return probabilities[i]; });
        DeepeningPlan likelyReplies{{}, limits, repliesConsidered, rules, plan_.bias};
        for (const std::size_t i :
             std::span(order).first(std::min<std::size_t>(repliesConsidered, order.size())))
            likelyReplies.rootMoves.push_back(all[i]);
        const Value best = valueOf(bestReply);
        // A reply that loses this much is 1/e times as likely as the policy says. The temperature rises with
        // the score, because a player who is far ahead grows careless.
        const double temperature = 400 + std::min(std::abs(best), 1000) / 4.0;
        double losses = 0;
        double weights = 1e-9;
        for (const SearchLine& reply : iterativeDeepening(next, likelyReplies, context_)) {
            const int loss = std::clamp(valueOf(reply) - best, 0, 1500);
            const auto index = static_cast<std::size_t>(std::ranges::find(all, reply.moves[0]) - all.begin());
            const double weight = double{probabilities[index]} * std::exp(-loss / temperature);
            losses += weight * loss;
            weights += weight;
        }
        return losses / weights;
    }

    const History& history_;
    const DeepeningPlan& plan_;
    const SearchContext& context_;
    Color us_;
};

} // namespace

bool hasTimeForTraps(const SearchLimits& limits) {
    constexpr std::chrono::milliseconds shortest{150};
    constexpr std::uint64_t fewest = 300'000;
    const TimePlan time = planTime(limits);
    return !limits.isUnlimited() && time.target.value_or(time.maximum.value_or(shortest)) >= shortest &&
           limits.nodes.value_or(fewest) >= fewest;
}

SearchResult searchForTraps(const History& history, const DeepeningPlan& plan, const SearchContext& context,
                            const SearchProgress& progress) {
    DeepeningPlan first = plan;
    first.limits = percentOfLimits(plan.limits, percentForBestMove);
    SearchResult result{.lines = iterativeDeepening(history, first, context, progress)};
    const SearchLine& best = result.lines.front();
    result.nodes = best.nodes;
    const bool hasChoice =
        plan.rootMoves.size() > 1 && !best.score.forcedMate() && !context.stop.stop_requested();
    result.choose(hasChoice ? TrapSetter(history, plan, context).improveOn(best).value_or(best) : best);
    return result;
}

} // namespace adoube

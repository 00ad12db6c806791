#include "search/deepening.h"

#include "search/evaluation.h"
#include "search/time_plan.h"
#include "search/tree_search.h"

#include <algorithm>
#include <deque>
#include <thread>

namespace adoube {
namespace {

/// A search on the calling thread, and others that aid it only through what they leave in the hash table.
class SearchTeam {
public:
    SearchTeam(const History& history, const DeepeningPlan& plan, std::span<const SearchTools> threads,
               const Cutoff& cutoff) {
        const SearchRoot root{history, plan.rootMoves, plan.rules, plan.outlook};
        searches_.emplace_back(root, threads.front(), cutoff);
        for (std::size_t index = 1; index < threads.size(); ++index) {
            TreeSearch& search =
                searches_.emplace_back(root, threads[index], Cutoff{dismissal_.get_token(), cutoff.nodes});
            // Every other thread skips depths, so that they do not all walk the same tree in step.
            threads_.emplace_back([&search, stride = index % 2 == 0 ? 2 : 1] {
                for (int depth = 1; depth <= maxDepth && !search.isCutOff(); depth += stride)
                    search.searchTo(depth, 1);
            });
        }
    }
    ~SearchTeam() { dismissal_.request_stop(); }

    TreeSearch& leader() { return searches_.front(); }

    std::uint64_t nodes() const {
        std::uint64_t sum = 0;
        for (const TreeSearch& search : searches_)
            sum += search.nodes();
        return sum;
    }

private:
    std::stop_source dismissal_;
    std::deque<TreeSearch> searches_;
    std::vector<std::jthread> threads_;
};

/// Reductions can hide a quicker mate, so the search goes well past the length of the one it has.
bool isSettledMate(const Variation& variation, int depth) {
    return isMate(variation.value) && depth >= 2 * pliesToMate(variation.value) + 4;
}

} // namespace

std::vector<SearchLine> deepen(const History& history, const DeepeningPlan& plan, const SearchMeans& means,
                               const SearchProgress& progress) {
    using std::chrono::steady_clock;
    const auto start = steady_clock::now();
    const auto elapsed = [&] {
        return duration_cast<std::chrono::milliseconds>(steady_clock::now() - start);
    };
    const TimePlan time = planTime(plan.limits);
    Cutoff cutoff{.stop = means.stop};
    if (plan.limits.nodes)
        cutoff.nodes = *plan.limits.nodes / means.threads.size();
    if (time.maximum)
        cutoff.deadline = start + *time.maximum;

    const Position& root = history.current();
    const std::size_t count = std::min(static_cast<std::size_t>(plan.lineCount), plan.rootMoves.size());
    const int lastDepth = std::clamp(plan.limits.depth.value_or(maxDepth), 1, maxDepth);
    SearchTeam team(history, plan, means.threads, cutoff);
    std::vector<SearchLine> lines;
    Confidence confidence;
    for (int depth = 1; depth <= lastDepth && !team.leader().isCutOff(); ++depth) {
        const std::vector<Variation> best = team.leader().searchTo(depth, count);
        // The former best moves are searched first, so an unfinished depth counts once it has that many.
        if (best.size() < std::max<std::size_t>(1, lines.size()))
            break;
        const Move choice = best.front().moves.front();
        confidence.settledDepths =
            !lines.empty() && lines.front().moves.front() == choice ? confidence.settledDepths + 1 : 0;
        confidence.percentOnChoice = team.leader().percentSpentOn(choice);
        confidence.fall =
            lines.empty() ? 0 : lines.front().score.centipawnsFor(root.turn()) - best.front().value;
        lines.clear();
        for (const Variation& variation : best) {
            lines.push_back({static_cast<int>(lines.size()) + 1, depth, scoreOf(root.turn(), variation.value),
                             variation.moves, team.nodes(), elapsed()});
            if (progress)
                progress(lines.back());
        }
        if (!plan.limits.depth && isSettledMate(best.front(), depth) && isSettledMate(best.back(), depth))
            break;
        if (time.target && (plan.rootMoves.size() == 1 || elapsed() >= adjusted(*time.target, confidence)))
            break;
    }
    if (lines.empty())
        lines.push_back({.score = scoreOf(root.turn(), evaluate(root)), .moves = {plan.rootMoves[0]}});
    for (SearchLine& line : lines) {
        line.nodes = team.nodes();
        line.elapsed = elapsed();
    }
    return lines;
}

SearchLine lineAfter(const History& history, Move move, const MoveList& replies, const DeepeningPlan& plan,
                     const SearchMeans& means) {
    History next = history;
    next.play(move);
    const HouseRules rules = plan.rules.after(history.current(), move);
    // A root is never judged, so a move that may end the game is searched from before it.
    if (replies.empty() || rules.hasLostCap() || next.occurrences() >= 3 ||
        next.current().halfmoveClock() >= 100) {
        MoveList only;
        only.push_back(move);
        return deepen(history, {only, {.depth = 1}, 1, plan.rules, plan.outlook}, means).front();
    }
    SearchLine line = deepen(next, {replies, plan.limits, 1, rules, plan.outlook}, means).front();
    line.moves.insert(line.moves.begin(), move);
    if (const auto mate = line.score.forcedMate(); mate && mate->winner == history.current().turn())
        line.score = Score::mate(mate->winner, mate->moves + 1);
    ++line.depth;
    return line;
}

} // namespace adoube

#include "search/iterative_deepening.h"

#include "search/evaluation.h"
#include "search/time_manager.h"
#include "search/tree_search.h"

#include <algorithm>
#include <deque>
#include <thread>

namespace adoube {
namespace {

/// Lazy SMP: the main search runs on the calling thread, and helper threads assist it only through the shared
/// transposition table. The helpers stop when this object is destroyed.
class LazySmpSearch {
public:
    LazySmpSearch(const History& history, const DeepeningPlan& plan, std::span<const ThreadData> threads,
                  const StopConditions& stopConditions) {
        const SearchRoot root{history, plan.rootMoves, plan.rules, plan.bias};
        searches_.emplace_back(root, threads.front(), stopConditions);
        for (std::size_t index = 1; index < threads.size(); ++index) {
            TreeSearch& search = searches_.emplace_back(
                root, threads[index], StopConditions{stopHelpers_.get_token(), stopConditions.nodes});
            // Every second helper skips depths, so that the threads do not all search the same tree in step.
            threads_.emplace_back([&search, stride = index % 2 == 0 ? 2 : 1] {
                for (int depth = 1; depth <= maxDepth && !search.isStopped(); depth += stride)
                    search.searchTo(depth, 1);
            });
        }
    }
    ~LazySmpSearch() { stopHelpers_.request_stop(); }

    TreeSearch& mainSearch() { return searches_.front(); }

    std::uint64_t nodes() const {
        std::uint64_t sum = 0;
        for (const TreeSearch& search : searches_)
            sum += search.nodes();
        return sum;
    }

private:
    std::stop_source stopHelpers_;
    std::deque<TreeSearch> searches_;
    std::vector<std::jthread> threads_;
};

/// Returns whether a mate is deep enough to stop on. Reductions can hide a quicker mate, so the search goes
/// well past the length of the one it has found.
bool isSettledMate(const PrincipalVariation& pv, int depth) {
    return isMate(pv.value) && depth >= 2 * pliesToMate(pv.value) + 4;
}

} // namespace

std::vector<SearchLine> iterativeDeepening(const History& history, const DeepeningPlan& plan,
                                           const SearchContext& context, const SearchProgress& progress) {
    using std::chrono::steady_clock;
    const auto start = steady_clock::now();
    const auto elapsed = [&] {
        return duration_cast<std::chrono::milliseconds>(steady_clock::now() - start);
    };
    const TimePlan time = planTime(plan.limits);
    StopConditions stopConditions{.stop = context.stop};
    if (plan.limits.nodes)
        stopConditions.nodes = *plan.limits.nodes / context.threads.size();
    if (time.maximum)
        stopConditions.deadline = start + *time.maximum;

    const Position& root = history.current();
    const std::size_t count = std::min(static_cast<std::size_t>(plan.lineCount), plan.rootMoves.size());
    const int lastDepth = std::clamp(plan.limits.depth.value_or(maxDepth), 1, maxDepth);
    LazySmpSearch smp(history, plan, context.threads, stopConditions);
    std::vector<SearchLine> lines;
    SearchStability stability;
    for (int depth = 1; depth <= lastDepth && !smp.mainSearch().isStopped(); ++depth) {
        const std::vector<PrincipalVariation> best = smp.mainSearch().searchTo(depth, count);
        // The previous best moves are searched first, so an unfinished iteration is usable once it has as
        // many lines as the previous one.
        if (best.size() < std::max<std::size_t>(1, lines.size()))
            break;
        const Move bestMove = best.front().moves.front();
        stability.stableIterations =
            !lines.empty() && lines.front().moves.front() == bestMove ? stability.stableIterations + 1 : 0;
        stability.bestMoveNodePercent = smp.mainSearch().percentSpentOn(bestMove);
        stability.scoreDrop = lines.empty()
                                  ? 0
                                  : lines.front().score.centipawnsFor(root.turn()) -
                                        scoreOf(root.turn(), best.front().value).centipawnsFor(root.turn());
        lines.clear();
        for (const PrincipalVariation& pv : best) {
            lines.push_back({static_cast<int>(lines.size()) + 1, depth, scoreOf(root.turn(), pv.value),
                             pv.moves, smp.nodes(), elapsed()});
            if (progress)
                progress(lines.back());
        }
        if (!plan.limits.depth && isSettledMate(best.front(), depth) && isSettledMate(best.back(), depth))
            break;
        if (plan.softNodeLimit && smp.nodes() >= *plan.softNodeLimit)
            break;
        if (time.target && (plan.rootMoves.size() == 1 || elapsed() >= scaledTarget(*time.target, stability)))
            break;
    }
    if (lines.empty())
        lines.push_back({.score = scoreOf(root.turn(), evaluate(root)), .moves = {plan.rootMoves[0]}});
    for (SearchLine& line : lines) {
        line.nodes = smp.nodes();
        line.elapsed = elapsed();
    }
    return lines;
}

SearchLine searchLineAfter(const History& history, Move move, const MoveList& replies,
                           const DeepeningPlan& plan, const SearchContext& context) {
    History next = history;
    next.play(move);
    const HouseRules rules = plan.rules.after(history.current(), move);
    // The search does not test its root for the end of the game, so a move that may end the game is searched
    // from the position before it.
    if (replies.empty() || rules.hasLostCappedPiece() || next.occurrences() >= 3 ||
        next.current().halfmoveClock() >= 100) {
        MoveList only;
        only.push_back(move);
        return iterativeDeepening(history, {only, {.depth = 1}, 1, plan.rules, plan.bias}, context).front();
    }
    SearchLine line = iterativeDeepening(next, {replies, plan.limits, 1, rules, plan.bias}, context).front();
    line.moves.insert(line.moves.begin(), move);
    if (const auto mate = line.score.forcedMate(); mate && mate->winner == history.current().turn())
        line.score = Score::mate(mate->winner, mate->moves + 1);
    ++line.depth;
    return line;
}

} // namespace adoube

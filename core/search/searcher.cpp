#include "search/searcher.h"

#include "rules/legal_moves.h"
#include "search/human/human_like_search.h"
#include "search/human/level.h"
#include "search/human/romantic_style.h"
#include "search/iterative_deepening.h"
#include "search/polyglot.h"
#include "search/time_manager.h"
#include "search/traps.h"
#include "search/varied_opening.h"

#include "search/human/shatranj_levels.h"
#include "search/tablebase_root.h"
#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

MoveList rootMovesOf(const SearchRequest& request) {
    const Position& position = request.history.current();
    const MoveList legal = request.rules.permittedMoves(position);
    MoveList wanted;
    for (const Move move : legal) {
        if (std::ranges::count(request.onlyMoves, move) > 0)
            wanted.push_back(move);
    }
    return wanted.empty() ? legal : wanted;
}

bool variesOpening(const SearchRequest& request) {
    return request.opening == OpeningPlay::Varied && request.onlyMoves.empty();
}

/// Returns the node limit for finishing a won game. It is enough to mate with a rook at any level. A mate
/// under a condition needs far more.
std::uint64_t nodesToConvertWin(const SearchRequest& request, Elo strength) {
    return request.rules.condition ? 300'000
                                   : 4'000 + 20 * static_cast<std::uint64_t>(levelFor(strength).nodes);
}

} // namespace

void SearchResult::choose(SearchLine line) {
    move = line.moves.front();
    reply = line.moves.size() > 1 ? std::optional(line.moves[1]) : std::nullopt;
    std::erase_if(lines, [this](const SearchLine& other) { return other.moves.front() == move; });
    lines.insert(lines.begin(), std::move(line));
    for (int place = 1; SearchLine & each : lines)
        each.place = place++;
}

void SearchResult::chooseAtRandom(Color mover, std::size_t candidates, double temperature,
                                  std::mt19937& random) {
    const Score best = lines.front().score;
    std::vector<double> weights;
    for (const SearchLine& line : lines) {
        const int loss = best.centipawnsFor(mover) - line.score.centipawnsFor(mover);
        weights.push_back(
            weights.size() < (best.forcedMate() ? 1 : candidates) ? std::exp(-loss / temperature) : 0);
    }
    choose(lines[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)]);
    nodes = lines.front().nodes;
}

void Searcher::setResources(SearchResources resources) {
    const auto tablebase = resources.syzygyPath.empty() ? nullptr : Tablebase::open(resources.syzygyPath);
    if (resources.hash != resources_.hash || tablebase != tablebase_)
        clearTables();
    tablebase_ = tablebase;
    resources_ = std::move(resources);
}

void Searcher::clearTables() {
    table_.reset();
    searchHistories_.clear();
}

std::vector<ThreadData> Searcher::prepareThreads(Ruleset ruleset, std::optional<Elo> strength,
                                                 const EvalBias& bias) {
    if (std::exchange(tableRuleset_, ruleset) != ruleset)
        clearTables();
    // A limited-strength search must not profit from what a search at another strength found.
    if (std::exchange(tableStrength_, strength) != strength && strength)
        clearTables();
    if (!std::exchange(tableBias_, bias).agreesWith(bias))
        clearTables();
    if (!table_)
        table_.emplace(resources_.hash);
    table_->newSearch();
    searchHistories_.resize(static_cast<std::size_t>(strength ? 1 : std::max(1, resources_.threads)));
    std::vector<ThreadData> threadData;
    threadData.reserve(searchHistories_.size());
    for (SearchHistory& searchHistory : searchHistories_)
        threadData.push_back({*table_, searchHistory, *resources_.kernels});
    return threadData;
}

SearchResult Searcher::search(const SearchRequest& request, const std::stop_token& stop,
                              const SearchProgress& progress) {
    const int shown = std::max(1, request.lineCount);
    DeepeningPlan plan{rootMovesOf(request), request.limits, shown, request.rules, EvalBias(request)};
    if (plan.rootMoves.empty())
        return {};
    // An iteration that begins in the last third of the nodes seldom gets through even its first move.
    if (request.purpose == Purpose::Analysis && request.limits.nodes)
        plan.softNodeLimit = *request.limits.nodes / 3 * 2;
    if (const auto move = openingBookMove(request))
        return {.move = move};
    if (shown == 1 && !request.rules.any() && KbnkTablebase::covers(request.history.current()))
        plan.rootMoves = matingMoves(request, plan.rootMoves, stop);
    const Tablebase* tablebase = request.strength || request.rules.any() ? nullptr : tablebase_.get();
    const auto root =
        tablebase ? TablebaseRoot::of(*tablebase, request.history, plan.rootMoves) : std::nullopt;
    if (root)
        plan.rootMoves = root->moves;
    std::vector<ThreadData> threadData =
        prepareThreads(request.history.current().ruleset(), request.strength, plan.bias);
    // Once the result is safe, probing would only hide the way to mate.
    for (ThreadData& data : threadData)
        data.tablebase = root ? nullptr : tablebase;
    SearchResult result = think(request, plan, {threadData, stop}, [&](SearchLine line) {
        if (root)
            root->correct(line);
        if (progress && line.place <= shown)
            progress(line);
    });
    for (SearchLine& line : result.lines) {
        if (root)
            root->correct(line);
    }
    result.lines.resize(std::min(result.lines.size(), static_cast<std::size_t>(shown)));
    return result;
}

MoveList Searcher::matingMoves(const SearchRequest& request, const MoveList& moves,
                               const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto allowance = planTime(request.limits).maximum.value_or(1h) / 4;
    const auto deadline = std::chrono::steady_clock::now() + allowance;
    if (!kbnkTablebase_ && allowance < 10ms)
        return moves;
    if (!kbnkTablebase_)
        kbnkTablebase_.emplace();
    while (!kbnkTablebase_->isSolved() && !stop.stop_requested() &&
           std::chrono::steady_clock::now() + 10ms < deadline)
        kbnkTablebase_->solveFurther();
    return kbnkTablebase_->quickest(request.history.current(), moves);
}

std::optional<Move> Searcher::openingBookMove(const SearchRequest& request) {
    const Position& position = request.history.current();
    // Books assume the ordinary rules, so none is used under house rules or in shatranj.
    if (!variesOpening(request) || request.rules.any() || position.isShatranj())
        return std::nullopt;
    const auto gambit = request.style == Style::Romantic ? gambitMove(position, random_) : std::nullopt;
    if (gambit)
        return gambit;
    const auto passed =
        request.history.moves().empty() ? request.startEnPassantSquare : squareJustPassed(request.history);
    return bookMove(resources_.bookFile, position, passed, random_);
}

SearchResult Searcher::think(const SearchRequest& request, DeepeningPlan plan, const SearchContext& context,
                             const SearchProgress& progress) {
    const History& history = request.history;
    const SearchLimits& limits = request.limits;
    const bool isShatranj = history.current().isShatranj();
    if (request.strength && !isConvertingWin(request)) {
        SearchResult result = isShatranj
                                  ? searchShatranjAtLevel(history, *request.strength, plan, context, random_)
                                  : humanLikeSearch(request, plan, context, random_);
        std::ranges::for_each(result.lines, progress);
        return result;
    }
    if (request.strength) {
        const std::uint64_t nodes = nodesToConvertWin(request, *request.strength);
        plan.limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    } else if (variesOpening(request) && isInOpening(history.current())) {
        return varyTheOpening(history, plan, context, progress, random_);
    } else if (!isShatranj && request.oddsMode == OddsMode::GivingOdds && hasTimeForTraps(limits) &&
               evaluate(history.current()) < 100) {
        return searchForTraps(history, plan, context, progress);
    }
    SearchResult result{.lines = iterativeDeepening(history, plan, context, progress)};
    result.choose(result.lines.front());
    result.nodes = result.lines.front().nodes;
    return result;
}

} // namespace adoube

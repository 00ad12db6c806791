#include "search/searcher.h"

#include "rules/legal_moves.h"
#include "search/deepening.h"
#include "search/human/human_like_search.h"
#include "search/human/level.h"
#include "search/human/romance.h"
#include "search/polyglot.h"
#include "search/time_plan.h"
#include "search/traps.h"
#include "search/varied_opening.h"

#include <algorithm>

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

/// Enough to mate with a rook at any level. A condition's mate takes far more.
std::uint64_t nodesForTechnique(const SearchRequest& request, Elo strength) {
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

void Searcher::setResources(SearchResources resources) {
    if (resources.hash != resources_.hash)
        forget();
    resources_ = std::move(resources);
}

void Searcher::forget() {
    table_.reset();
    experience_.clear();
}

std::vector<SearchTools> Searcher::toolsFor(std::optional<Elo> strength, const EvalBias& outlook) {
    // A weak player must not profit from what a stronger search found.
    if (std::exchange(tableStrength_, strength) != strength && strength)
        forget();
    if (!std::exchange(tableOutlook_, outlook).agreesWith(outlook))
        forget();
    if (!table_)
        table_.emplace(resources_.hash);
    table_->age();
    experience_.resize(static_cast<std::size_t>(strength ? 1 : std::max(1, resources_.threads)));
    std::vector<SearchTools> tools;
    tools.reserve(experience_.size());
    for (SearchHistory& own : experience_)
        tools.push_back({*table_, own, *resources_.kernels});
    return tools;
}

SearchResult Searcher::search(const SearchRequest& request, const std::stop_token& stop,
                              const SearchProgress& progress) {
    const int shown = std::max(1, request.lineCount);
    DeepeningPlan plan{rootMovesOf(request), request.limits, shown, request.rules, EvalBias(request)};
    if (plan.rootMoves.empty())
        return {};
    if (const auto move = preparedMove(request))
        return {.move = move};
    if (shown == 1 && !request.rules.any() && BishopAndKnight::covers(request.history.current()))
        plan.rootMoves = matingMoves(request, plan.rootMoves, stop);
    const std::vector<SearchTools> tools = toolsFor(request.strength, plan.outlook);
    SearchResult result = think(request, plan, {tools, stop}, [&](const SearchLine& line) {
        if (progress && line.place <= shown)
            progress(line);
    });
    result.lines.resize(std::min(result.lines.size(), static_cast<std::size_t>(shown)));
    return result;
}

MoveList Searcher::matingMoves(const SearchRequest& request, const MoveList& moves,
                               const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto allowance = planTime(request.limits).maximum.value_or(1h) / 4;
    const auto deadline = std::chrono::steady_clock::now() + allowance;
    if (!bishopAndKnight_ && allowance < 10ms)
        return moves;
    if (!bishopAndKnight_)
        bishopAndKnight_.emplace();
    while (!bishopAndKnight_->isSolved() && !stop.stop_requested() &&
           std::chrono::steady_clock::now() + 10ms < deadline)
        bishopAndKnight_->solveFurther();
    return bishopAndKnight_->quickest(request.history.current(), moves);
}

std::optional<Move> Searcher::preparedMove(const SearchRequest& request) {
    const Position& position = request.history.current();
    // No book knows which man wears the cap.
    if (!variesOpening(request) || request.rules.any())
        return std::nullopt;
    const auto gambit = request.style == Style::Romantic ? gambitMove(position, random_) : std::nullopt;
    if (gambit)
        return gambit;
    const auto passed =
        request.history.moves().empty() ? request.passedAtStart : squareJustPassed(request.history);
    return bookMove(resources_.bookFile, position, passed, random_);
}

SearchResult Searcher::think(const SearchRequest& request, DeepeningPlan plan, const SearchMeans& means,
                             const SearchProgress& progress) {
    const History& history = request.history;
    const SearchLimits& limits = request.limits;
    if (request.strength && !wantsTechnique(request)) {
        SearchResult result = thinkLikeAPerson(request, plan, means, random_);
        std::ranges::for_each(result.lines, progress);
        return result;
    }
    if (request.strength) {
        const std::uint64_t nodes = nodesForTechnique(request, *request.strength);
        plan.limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    } else if (variesOpening(request) && isInOpening(history.current())) {
        return varyTheOpening(history, plan, means, progress, random_);
    } else if (request.footing == Footing::GivingOdds && hasTimeForTraps(limits) &&
               evaluate(history.current()) < 100) {
        return setAProblem(history, plan, means, progress);
    }
    SearchResult result{.lines = deepen(history, plan, means, progress)};
    result.choose(result.lines.front());
    result.nodes = result.lines.front().nodes;
    return result;
}

} // namespace adoube

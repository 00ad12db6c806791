#include "search/searcher.h"

#include "rules/legal_moves.h"
#include "search/deepening.h"
#include "search/level.h"
#include "search/polyglot.h"

#include <algorithm>

namespace adoube {
namespace {

MoveList rootMovesOf(const SearchRequest& request) {
    const MoveList legal = legalMoves(request.history.current());
    MoveList wanted;
    for (const Move move : legal) {
        if (std::ranges::count(request.onlyMoves, move) > 0)
            wanted.push_back(move);
    }
    return wanted.empty() ? legal : wanted;
}

} // namespace

void Searcher::setResources(SearchResources resources) {
    if (resources.hash != resources_.hash)
        forget();
    resources_ = std::move(resources);
}

void Searcher::forget() {
    table_.reset();
    experience_.clear();
}

std::vector<SearchTools> Searcher::toolsFor(std::optional<Elo> strength) {
    // A weak player must not profit from what a stronger search found.
    if (std::exchange(tableStrength_, strength) != strength && strength)
        forget();
    if (!table_)
        table_.emplace(resources_.hash);
    table_->age();
    experience_.resize(static_cast<std::size_t>(strength ? 1 : std::max(1, resources_.threads)));
    std::vector<SearchTools> tools;
    tools.reserve(experience_.size());
    for (Experience& own : experience_)
        tools.push_back({*table_, own, *resources_.kernels});
    return tools;
}

SearchResult Searcher::search(const SearchRequest& request, const std::stop_token& stop,
                              const SearchProgress& progress) {
    const Position& position = request.history.current();
    const int shown = std::max(1, request.lineCount);
    DeepeningPlan plan{.rootMoves = rootMovesOf(request), .limits = request.limits, .lineCount = shown};
    if (plan.rootMoves.empty())
        return {};
    const bool variesOpening = request.opening == OpeningPlay::Varied && request.onlyMoves.empty();
    if (const auto move = variesOpening ? bookMove(resources_.bookFile, position, random_) : std::nullopt)
        return {.move = move};
    auto level = request.strength ? std::optional(levelFor(*request.strength, position)) : std::nullopt;
    if (variesOpening && !level)
        level = openingLevelFor(position);
    if (level) {
        plan.limits.nodes = std::min(level->nodes, plan.limits.nodes.value_or(level->nodes));
        plan.lineCount = std::max(shown, level->candidates);
    }

    std::vector<SearchLine> lines =
        deepen(request.history, plan, toolsFor(request.strength), stop, [&](const SearchLine& line) {
            if (progress && line.place <= shown)
                progress(line);
        });
    const SearchLine chosen = level ? chooseLine(lines, position.turn(), *level, random_) : lines.front();
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(shown)));
    return {.move = chosen.moves.front(),
            .reply = chosen.moves.size() > 1 ? std::optional(chosen.moves[1]) : std::nullopt,
            .lines = std::move(lines),
            .nodes = chosen.nodes};
}

} // namespace adoube

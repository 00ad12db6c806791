#include "search/searcher.h"

#include "rules/legal_moves.h"
#include "search/deepening.h"
#include "search/level.h"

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
    resources_ = resources;
}

HashTable& Searcher::tableFor(std::optional<Elo> strength) {
    // A weak player must not profit from what a stronger search found.
    if (!table_ || (strength && strength != tableStrength_))
        table_.emplace(resources_.hash);
    tableStrength_ = strength;
    table_->age();
    return *table_;
}

SearchResult Searcher::search(const SearchRequest& request, const std::stop_token& stop,
                              const SearchProgress& progress) {
    const Position& position = request.history.current();
    const int shown = std::max(1, request.lineCount);
    DeepeningPlan plan{.rootMoves = rootMovesOf(request),
                       .limits = request.limits,
                       .lineCount = shown,
                       .threads = resources_.threads};
    if (plan.rootMoves.empty())
        return {};
    const auto level = request.strength ? std::optional(levelFor(*request.strength, position)) : std::nullopt;
    if (level) {
        plan.limits.nodes = std::min(level->nodes, plan.limits.nodes.value_or(level->nodes));
        plan.lineCount = std::max(shown, level->candidates);
        plan.threads = 1;
    }

    std::vector<SearchLine> lines =
        deepen(request.history, plan, tableFor(request.strength), stop, [&](const SearchLine& line) {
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

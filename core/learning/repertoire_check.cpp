#include "learning/repertoire_check.h"

#include "rules/legal_moves.h"
#include "search/human/policy.h"

#include <algorithm>
#include <map>

namespace adoube {
namespace {

using Index = Repertoire::Index;

/// The share of games at each node, for one ply.
using Flow = std::map<Index, double>;

/// All games begin at the usual start. A repertoire that lacks it divides them evenly among its lines.
Flow firstFlow(const Repertoire& repertoire) {
    if (const auto start = repertoire.find(Position()))
        return {{*start, 1}};
    Flow flow;
    for (Index start = 0; start < repertoire.nodes().size(); start = repertoire.nodes()[start].end)
        flow[start] = 1;
    for (auto& [start, share] : flow)
        share /= static_cast<double>(flow.size());
    return flow;
}

} // namespace

OpponentModel opponentsRated(Elo rating) {
    return [rating](const Position& position, Move lastMove) {
        std::vector<MoveShare> shares;
        for (const auto& [move, chance] : policy::likelyMoves({position, rating, {lastMove}}))
            shares.push_back({move, chance});
        return shares;
    };
}

Coverage coverageOf(const Repertoire& repertoire, const OpponentModel& opponents,
                    const std::stop_token& stop) {
    // A repertoire may repeat moves for ever, and most of a large one is too rare to matter.
    constexpr int longestLine = 200;
    constexpr double negligible = leastGapShare / 50;
    std::map<std::pair<Index, std::uint16_t>, double> unanswered;
    Flow flow = firstFlow(repertoire);
    for (int ply = 0; ply < longestLine && !stop.stop_requested(); ++ply) {
        for (const auto& [index, share] : std::exchange(flow, {})) {
            const Repertoire::Node& node = repertoire.nodes()[index];
            if (repertoire.isCard(index))
                flow[node.edges.front().to] += share;
            if (node.position.turn() == repertoire.owner() || share < negligible)
                continue;
            for (const MoveShare& reply : opponents(node.position, node.move)) {
                const Position after = node.position.after(reply.move);
                if (const auto next = repertoire.find(after); next && repertoire.isCard(*next))
                    flow[*next] += share * reply.share;
                else if (hasLegalMove(after))
                    unanswered[{index, reply.move.bits()}] += share * reply.share;
            }
        }
    }
    Coverage coverage{.share = repertoire.cardCount() > 0 ? 1.0 : 0.0};
    for (const auto& [place, share] : unanswered) {
        if (share < leastGapShare)
            continue;
        coverage.gaps.push_back({place.first, Move::fromBits(place.second), share});
        coverage.share = std::max(0.0, coverage.share - share);
    }
    std::ranges::stable_sort(coverage.gaps, std::greater(), &RepertoireGap::share);
    return coverage;
}

std::optional<Deviation> deviationOf(const Repertoire& repertoire, const Game& game) {
    std::optional<Deviation> deviation;
    for (std::size_t ply = 0; const NodeId id : game.mainLine()) {
        // A later position of the repertoire shows that the game only took another order of moves.
        if (repertoire.find(game.position(id)))
            deviation.reset();
        else if (const auto from = repertoire.find(game.position(game.parent(id)));
                 from && !repertoire.nodes()[*from].edges.empty())
            deviation = {*from, game.move(id), ply};
        ++ply;
    }
    return deviation;
}

} // namespace adoube

#include "oldbooks/repair.h"

#include "oldbooks/plausibility.h"
#include "oldbooks/spelling.h"
#include "rules/legal_moves.h"

#include <algorithm>
#include <tuple>

namespace adoube::books {
namespace {

/// A wrong move may go unnoticed until its man is needed again.
constexpr std::size_t longestLookBack = 80;
constexpr std::size_t scenesTriedPerPly = 4;
/// A repair that reaches the end explains everything, which is worth two slips of spelling.
constexpr int rewardForTheEnd = 2 * oneSlip;

} // namespace

std::vector<Repair> RepairSearch::repairs(const Lattice& lattice) {
    const std::size_t failure = lattice.reach();
    std::vector<Repair> found;
    // No earlier change can make an illegible phrase legible.
    const std::size_t lookBack =
        script_.sheet().plies[failure].readings.empty() ? 0 : std::min(failure, longestLookBack);
    for (std::size_t back = 0; back <= lookBack && positionsLeft_ > 0; ++back) {
        if (!script_.isPinned(failure - back))
            tryPly(lattice, failure - back, found);
    }
    std::ranges::sort(found, {}, [&](const Repair& repair) {
        const int merit = static_cast<int>(repair.reach) +
                          (repair.reach == script_.size() ? rewardForTheEnd : 0) +
                          (repair.ply == failure ? 1 : 0) - repair.distance;
        return std::tuple(-merit, -repair.plausibility, failure - repair.ply, repair.move.bits());
    });
    return found;
}

void RepairSearch::tryPly(const Lattice& lattice, std::size_t ply, std::vector<Repair>& found) {
    const std::string skeleton = skeletonOf(script_.sheet().plies[ply].words, script_.sheet().text);
    const auto first = std::ssize(found);
    const auto scenes = lattice.scenes(ply);
    for (const Scene& scene : scenes.first(std::min(scenes.size(), scenesTriedPerPly))) {
        MoveList moves = legalMoves(scene.position);
        // At odds, a blank in Black's first rows is a pass.
        if (script_.sheet().plies[ply].words.empty() && (ply == 1 || ply == 3) && !scene.position.inCheck())
            moves.push_back(Move::pass());
        for (const Move move : moves) {
            const std::size_t reach = reachFrom(scene.after(move), ply + 1);
            if (reach <= lattice.reach())
                continue;
            const auto same = std::find_if(found.begin() + first, found.end(),
                                           [&](const Repair& other) { return other.move == move; });
            if (same != found.end())
                same->reach = std::max(same->reach, reach);
            else
                found.push_back({ply, move, reach,
                                 skeleton.empty() && !move.isPass() ? 2 * oneSlip
                                                                    : spellingDistance(skeleton, scene, move),
                                 plausibilityOf(scene, move)});
        }
    }
}

std::size_t RepairSearch::reachFrom(const Scene& scene, std::size_t ply) {
    std::size_t reach = ply;
    pending_.assign(1, {scene, ply});
    // One move with many sequels must not use up the search for all the others.
    for (std::size_t left = 8 * (script_.size() - ply); !pending_.empty() && left > 0 && positionsLeft_ > 0;
         --left, --positionsLeft_) {
        const auto [here, next] = pending_.back();
        pending_.pop_back();
        script_.findCandidates(next, here, candidates_);
        if (!candidates_.empty())
            reach = std::max(reach, next + 1);
        if (reach == script_.size())
            break;
        for (const Candidate& candidate : candidates_)
            pending_.emplace_back(here.after(candidate.move), next + 1);
    }
    return reach;
}

} // namespace adoube::books

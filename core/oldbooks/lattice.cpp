#include "oldbooks/lattice.h"

#include "oldbooks/plausibility.h"
#include "rules/legal_moves.h"

#include <algorithm>
#include <tuple>

namespace adoube::books {
namespace {

using descriptive::Fit;

/// The bound on the look-ahead. Real scores need fewer than a dozen.
constexpr std::size_t widestLayer = 64;
/// The strain of a way that was not followed: it is never chosen, but cannot be ruled out.
constexpr int unfollowed = 1 << 29;
constexpr int deadEnd = 1 << 30;

} // namespace

Script::Script(const Sheet& sheet) : sheet_(sheet) {
    for (std::size_t ply = 0; ply < size() && sheet.plies[ply].given; ++ply)
        pin(ply, *sheet.plies[ply].given);
}

void Script::findCandidates(std::size_t ply, const Scene& scene, std::vector<Candidate>& candidates) const {
    candidates.clear();
    if (const auto pin = pins_.find(ply); pin != pins_.end()) {
        if (pin->second.isPass() ? !scene.position.inCheck() : isLegal(scene.position, pin->second))
            candidates.push_back({pin->second});
        return;
    }
    for (const Phrase& phrase : sheet_.plies[ply].readings)
        descriptive::addCandidates(phrase, scene, candidates);
}

Lattice::Lattice(const Script& script, const Position& start)
    : script_(script), layers_{{.scenes = {{start, Origins(start)}}, .strains = {0}}} {
    replayFrom(0);
}

void Lattice::replayFrom(std::size_t ply) {
    layers_.resize(ply + 1);
    layers_.back().edges.clear();
    while (reach() < script_.size() && grow()) {
    }
}

bool Lattice::grow() {
    Layer& layer = layers_.back();
    std::vector<Candidate> candidates;
    for (std::size_t from = 0; from < layer.scenes.size(); ++from) {
        script_.findCandidates(reach(), layer.scenes[from], candidates);
        for (const Candidate& candidate : candidates)
            layer.edges.push_back({.from = from, .candidate = candidate});
    }
    const auto strainOf = [&](const Edge& edge) {
        return layer.strains[edge.from] + edge.candidate.fit.strain();
    };
    std::ranges::sort(layer.edges, {}, [&](const Edge& edge) {
        return std::tuple(strainOf(edge), edge.from, edge.candidate.move.bits());
    });

    Layer next;
    for (Edge& edge : layer.edges) {
        if (next.scenes.size() == widestLayer)
            break;
        const Scene scene = layer.scenes[edge.from].after(edge.candidate.move);
        const auto same = std::ranges::find_if(next.scenes, [&](const Scene& other) {
            return other.position.key() == scene.position.key() && other.origins == scene.origins;
        });
        edge.to = static_cast<std::size_t>(same - next.scenes.begin());
        if (same == next.scenes.end()) {
            next.scenes.push_back(scene);
            next.strains.push_back(strainOf(edge));
        }
    }
    if (next.scenes.empty())
        return false;
    layers_.push_back(std::move(next));
    return true;
}

std::vector<std::vector<int>> Lattice::strainsToGo() const {
    std::vector<std::vector<int>> toGo(layers_.size());
    toGo.back().resize(layers_.back().scenes.size());
    for (std::size_t ply = reach(); ply-- > 0;) {
        toGo[ply].assign(layers_[ply].scenes.size(), deadEnd);
        for (const Edge& edge : layers_[ply].edges) {
            const int later = edge.to ? toGo[ply + 1][*edge.to] : unfollowed;
            int& best = toGo[ply][edge.from];
            best = std::min(best, later < unfollowed ? later + edge.candidate.fit.strain() : later);
        }
    }
    return toGo;
}

std::vector<Lattice::Step> Lattice::bestLine() const {
    struct Way {
        const Edge* edge = nullptr;
        int strain = 0;
        int plausibility = 0;
    };
    const auto toGo = strainsToGo();
    std::vector<std::vector<Way>> ways(reach());
    bool marksChecks = false;
    bool omitsMarks = false;
    std::size_t at = 0;
    for (std::size_t ply = 0; ply < reach(); ++ply) {
        const Scene& scene = layers_[ply].scenes[at];
        for (const Edge& edge : layers_[ply].edges) {
            const int later = edge.to ? toGo[ply + 1][*edge.to] : unfollowed;
            if (edge.from == at && later < deadEnd)
                ways[ply].push_back(
                    {&edge, later + edge.candidate.fit.strain(), plausibilityOf(scene, edge.candidate.move)});
        }
        std::ranges::sort(ways[ply], {},
                          [](const Way& way) { return std::tuple(way.strain, -way.plausibility, way.edge); });
        omitsMarks = omitsMarks || ways[ply].front().edge->candidate.fit.lacksMark;
        marksChecks = marksChecks || scene.position.inCheck();
        at = *ways[ply].front().edge->to;
    }

    std::vector<Step> line;
    for (std::size_t ply = 0; ply < reach(); ++ply) {
        const Way& best = ways[ply].front();
        Step& step = line.emplace_back(Step{layers_[ply].scenes[best.edge->from]});
        for (const Way& way : ways[ply]) {
            // Where a score marks all its other checks, a missing mark is proof enough.
            const bool isRuledOut =
                (way.edge->candidate.fit.lacksMark && marksChecks && !omitsMarks) ||
                (way.strain % unfollowed) / Fit::lastResortStrain > best.strain / Fit::lastResortStrain;
            if (!isRuledOut && std::ranges::find(step.moves, way.edge->candidate.move) == step.moves.end())
                step.moves.push_back(way.edge->candidate.move);
        }
    }
    return line;
}

} // namespace adoube::books

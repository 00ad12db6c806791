#pragma once

#include "notation/descriptive/fit.h"
#include "oldbooks/sheet.h"

namespace adoube::books {

using descriptive::Candidate;
using descriptive::Scene;

/// What may be played at each ply: the move that is pinned there, or else those that fit the phrase.
class Script {
public:
    explicit Script(const Sheet& sheet);

    const Sheet& sheet() const { return sheet_; }
    std::size_t size() const { return sheet_.plies.size(); }
    void pin(std::size_t ply, Move move) { pins_[ply] = move; }
    bool isPinned(std::size_t ply) const { return pins_.contains(ply); }

    /// Replaces what `candidates` holds.
    void findCandidates(std::size_t ply, const Scene& scene, std::vector<Candidate>& candidates) const;

private:
    const Sheet& sheet_;
    std::map<std::size_t, Move> pins_;
};

/// Every way to play a script from its start, ply by ply, as far as any goes. Transpositions are merged.
class Lattice {
public:
    struct Step {
        Scene scene;
        /// The likeliest, which the next step follows, and then the others that go as far.
        std::vector<Move> moves;
    };

    Lattice(const Script& script, const Position& start);

    /// Plays on from this ply, after the script has changed there.
    void replayFrom(std::size_t ply);

    /// How many plies can be played.
    std::size_t reach() const { return layers_.size() - 1; }
    /// Those that may stand before a ply, the least strained first.
    std::span<const Scene> scenes(std::size_t ply) const { return layers_[ply].scenes; }
    /// The least strained way to the reach.
    std::vector<Step> bestLine() const;

private:
    struct Edge {
        std::size_t from = 0;
        std::optional<std::size_t> to; ///< none if it was not followed, for want of room
        Candidate candidate;
    };
    struct Layer {
        std::vector<Scene> scenes;
        std::vector<int> strains; ///< of the best way to each scene
        std::vector<Edge> edges;  ///< to the next layer
    };

    bool grow();
    std::vector<std::vector<int>> strainsToGo() const;

    const Script& script_;
    std::vector<Layer> layers_;
};

} // namespace adoube::books

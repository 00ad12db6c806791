#pragma once

#include "oldbooks/lattice.h"

namespace adoube::books {

/// Another move in place of a printed one.
struct Repair {
    std::size_t ply = 0;
    Move move;
    std::size_t reach = 0; ///< how many plies of the score can then be played
    int distance = 0;      ///< in spelling
    int plausibility = 0;
};

/// Looks for misprints where a lattice stops short. All its searches together try a bounded number of
/// positions.
class RepairSearch {
public:
    explicit RepairSearch(const Script& script) : script_(script) {}

    /// The single changes that take the game past the lattice's reach, the likeliest first.
    std::vector<Repair> repairs(const Lattice& lattice);

private:
    void tryPly(const Lattice& lattice, std::size_t ply, std::vector<Repair>& found);
    std::size_t reachFrom(const Scene& scene, std::size_t ply);

    const Script& script_;
    int positionsLeft_ = 150'000;
    std::vector<std::pair<Scene, std::size_t>> pending_;
    std::vector<Candidate> candidates_;
};

} // namespace adoube::books

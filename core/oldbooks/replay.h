#pragma once

#include "oldbooks/printed_score.h"

namespace adoube::oldbooks {

/// The moves that a score was read as, and the doubts about them.
struct Replay {
    std::vector<Move> moves; ///< Fewer than the score has, if a ply could not be read or repaired.
    /// The doubts are in the order of their plies. Their `span`, `place` and `printed` are left for the
    /// caller to fill in.
    std::vector<Doubt> doubts;
};

/// Plays a score from `start`. The later moves decide between the readings of an ambiguous move, and
/// misprints are repaired where possible. `decisions` holds the user's answers to doubts.
Replay replay(const PrintedScore& score, const Position& start, const Decisions& decisions);

} // namespace adoube::oldbooks

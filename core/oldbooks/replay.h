#pragma once

#include "oldbooks/sheet.h"

namespace adoube::books {

struct Replay {
    std::vector<Move> moves;
    /// In the order of their plies, and as yet without their text or place.
    std::vector<Doubt> doubts;
};

/// Plays a sheet from `start`: looks ahead to choose between readings, and repairs what cannot be played.
Replay replay(const Sheet& sheet, const Position& start, const Decisions& decisions);

} // namespace adoube::books

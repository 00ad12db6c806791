#pragma once

#include "search/request.h"

namespace adoube::policy {

/// Everything that the policy network is told: the position, how it came about, and the rating of the player
/// to move.
struct Situation {
    Position position;
    Elo rating{};
    /// These are the latest moves, starting with the opponent's last. An unknown one is a pass.
    std::array<Move, 6> recentMoves{};
    /// These are the positions in which the first two of those moves were played, where they are known.
    std::array<std::optional<Position>, 2> earlier;

    /// Returns the situation after some moves from a position.
    static Situation at(Position start, std::span<const Move> moves, Elo rating);
    /// Returns the situation at the end of a game's history.
    static Situation at(const History& history, Elo rating) {
        return at(history.start(), history.moves(), rating);
    }
    /// Returns the opponent's situation after a move, with the same rating.
    Situation after(Move move) const;
};

} // namespace adoube::policy

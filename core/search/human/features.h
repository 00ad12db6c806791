#pragma once

#include "search/request.h"

#include <algorithm>
#include <span>

/// The input features of the policy network: what a person notices about a position and about each move in
/// it. A feature is the index of one yes-or-no fact, such as "a knight goes to f5".
namespace adoube::policy {

inline constexpr std::size_t featureCount = 2277;

/// A list of up to `Capacity` active features. The indices are divided into consecutive groups, one for each
/// question, such as "which square does the move go to?". The list is filled one group after another.
template <std::size_t Capacity>
class Features {
public:
    /// Makes an empty list whose first group starts at index `first`.
    explicit Features(int first) : next_(first) {}

    /// Activates one feature of the current group, and moves on to the next group. `value` is clamped from 0
    /// to `groupSize` - 1.
    void add(int value, int groupSize) {
        activate(std::clamp(value, 0, groupSize - 1));
        skip(groupSize);
    }
    /// Activates a feature and stays in the current group, for groups in which several can be active. Call
    /// skip() after the last.
    void activate(int value) {
        assert(count_ < Capacity && static_cast<std::size_t>(next_ + value) < featureCount);
        indices_[count_++] = static_cast<std::uint16_t>(next_ + value);
    }
    /// Moves on to the next group, given the size of the current one.
    void skip(int groupSize) { next_ += groupSize; }

    /// Returns the index at which the current group starts, which is just past all finished groups.
    int end() const { return next_; }
    std::span<const std::uint16_t> all() const { return std::span(indices_).first(count_); }

private:
    std::array<std::uint16_t, Capacity> indices_{};
    std::size_t count_ = 0;
    int next_;
};

/// Everything that the policy network is told: the position, the last two moves, and the rating of the player
/// to move.
struct Situation {
    Position position;
    /// This is the opponent's last move, or a pass if it is unknown.
    Move lastMove;
    /// This is the previous move of the player to move, or a pass if it is unknown.
    Move ownLastMove;
    Elo rating{};

    /// Returns the situation at the end of a game's history.
    static Situation at(const History& history, Elo rating);
    /// Returns the opponent's situation after a move, with the same rating.
    Situation after(Move move) const { return {position.after(move), move, lastMove, rating}; }
};

/// The active features for one position: those that all its moves share, and a list for each move.
struct PositionFeatures {
    Features<48> shared{0};
    std::vector<Features<20>> moves;
};

/// Computes the features of the given legal moves, in their order.
PositionFeatures extractFeatures(const Situation& situation, const MoveList& moves);

} // namespace adoube::policy

#pragma once

#include "search/human/move_values.h"
#include "search/human/situation.h"

#include <algorithm>
#include <span>

/// The input features of the policy network: what a person notices about a position and about each move in
/// it. A feature is the index of one yes-or-no fact, such as "a knight goes to f5".
namespace adoube::policy {

/// The features of a position come first, and those of a move after them.
inline constexpr std::size_t sharedFeatureCount = 1675;
inline constexpr std::size_t featureCount = 5943;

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
    /// skip() after the last. A full list ignores further features.
    void activate(int value) {
        assert(static_cast<std::size_t>(next_ + value) < featureCount);
        if (count_ < Capacity)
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

/// The first features of a move are its two squares. There is one for each end, role and square.
inline constexpr std::size_t placementCount = std::size_t{2} * 6 * 64;

/// The features that all the moves of a position share.
using SharedFeatures = Features<64>;
/// The features of one move. The first two are where the piece leaves, and where it lands.
using MoveFeatures = Features<80>;

/// The active features for one position.
struct PositionFeatures {
    SharedFeatures shared{0};
    std::vector<MoveFeatures> moves;
};

/// Computes the features of the given legal moves, in their order. `values` must come from valuesOf().
PositionFeatures extractFeatures(const Situation& situation, const MoveList& moves,
                                 std::span<const MoveValue> values);

} // namespace adoube::policy

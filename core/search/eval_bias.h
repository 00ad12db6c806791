#pragma once

#include "search/request.h"
#include "search/value.h"

namespace adoube {

/// How one player's aims differ from an analyst's: what he thinks of a draw, and what he wants on the board.
class EvalBias {
public:
    EvalBias() = default;
    /// For the side to move.
    explicit EvalBias(const SearchRequest& request);

    /// Whether values found under the other hold under this one.
    bool agreesWith(const EvalBias& other) const;

    Value drawFor(Color mover) const { return mover == player_ ? draw_ : -draw_; }
    /// The network's estimate for the side to move, as this player sees it.
    Value adjusted(Value estimate, const Position& position, const HouseRules& rules) const {
        return isPlain_ ? estimate : biased(estimate, position, rules);
    }

private:
    Value biased(Value estimate, const Position& position, const HouseRules& rules) const;

    bool isPlain_ = true;
    Color player_ = Color::White;
    Value draw_ = drawValue;
    int nonPawnMaterialAtStart_ = 0; ///< in pawns, if he gives odds
    HouseRules rules_;
};

} // namespace adoube

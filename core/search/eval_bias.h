#pragma once

#include "search/request.h"
#include "search/value.h"

namespace adoube {

/// Centipawns that the giver of odds adds to its evaluation for each piece on the board.
struct PieceBonuses {
    ByRole<Value> own;
    ByRole<Value> opponents;

    Value totalFor(Color giver, const Board& board) const;
    bool operator==(const PieceBonuses&) const = default;
};

/// Biases the search for a game at odds or under a mating condition. It sets the value of a draw (contempt),
/// penalises the odds giver's exchanges, and steers towards the required mate. In an ordinary game, or when
/// default-constructed, it changes nothing.
class EvalBias {
public:
    EvalBias() = default;
    /// Makes the bias for the player who is to move in the request.
    explicit EvalBias(const SearchRequest& request);

    /// Returns whether transposition table entries that were stored under `other` can be kept under this
    /// bias.
    bool agreesWith(const EvalBias& other) const;

    /// Returns the value of a draw for `mover`, including contempt.
    Value drawFor(Color mover) const { return mover == player_ ? drawValue_ : -drawValue_; }
    /// Applies the bias to a static evaluation. The argument and the result are both for the side to move.
    Value adjusted(Value staticEval, const Position& position, const HouseRules& rules) const {
        return isNeutral_ ? staticEval : biased(staticEval, position, rules);
    }

private:
    Value biased(Value staticEval, const Position& position, const HouseRules& rules) const;

    bool isNeutral_ = true;
    Color player_ = Color::White;
    Value drawValue_ = drawValue;
    /// These are all 0 unless the player gives odds.
    PieceBonuses bonuses_;
    Value bonusAtStart_ = 0;
    HouseRules rules_;
};

} // namespace adoube

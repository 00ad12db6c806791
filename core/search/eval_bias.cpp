#include "search/eval_bias.h"

#include "search/condition_value.h"
#include "search/evaluation.h"

#include <algorithm>

namespace adoube {
namespace {

/// A draw is a loss for the giver of a condition. It is not scored as a mate, because a repetition depends on
/// the path and must not be stored as a mate in the transposition table.
constexpr Value drawUnderCondition = -2500;

/// Against a fallible opponent, material is worth more than the network says, and the giver's own pieces most
/// of all. docs/engines.md tells how these were fitted.
constexpr PieceBonuses bonusesAtFullStrength{.own = {{25, 90, 93, 122, 250, 0}},
                                             .opponents = {{2, -13, -28, -61, -186, 0}}};
/// A level, or a giver under a mating condition, uses these. They are small enough to decide only close
/// choices.
constexpr PieceBonuses slightBonuses{.own = {{0, 6, 6, 10, 18, 0}}};

int nonPawnMaterial(const Board& board, Color color) {
    return board.material(color) - board.pieces(color, Role::Pawn).count();
}

/// Returns the static evaluation for `color`. The network gives a tempo bonus to the side to move, so it is
/// averaged over both sides moving.
Value staticEvalFor(Color color, const Position& position) {
    Value forMover = evaluate(position);
    if (!position.inCheck())
        forMover = (forMover - evaluate(position.after(Move::pass()))) / 2;
    return position.turn() == color ? forMover : -forMover;
}

} // namespace

Value PieceBonuses::totalFor(Color giver, const Board& board) const {
    Value total = 0;
    for (const Role role : allRoles)
        total += own[role] * board.pieces(giver, role).count() +
                 opponents[role] * board.pieces(opposite(giver), role).count();
    return total;
}

EvalBias::EvalBias(const SearchRequest& request)
    : isNeutral_(request.history.current().isShatranj() ||
                 (request.oddsMode == OddsMode::Even && !request.rules.condition)),
      player_(request.history.current().turn()),
      rules_(request.rules) {
    if (rules_.condition) {
        drawValue_ = rules_.condition->giver == player_ ? drawUnderCondition : -drawUnderCondition;
        rules_.condition->mark = {};
    }
    if (isNeutral_ || request.oddsMode == OddsMode::Even)
        return;
    const Position& start = request.history.start();
    bonuses_ = request.strength || rules_.condition ? slightBonuses : bonusesAtFullStrength;
    bonusAtStart_ = bonuses_.totalFor(player_, start.board());
    if (rules_.condition)
        return;
    // The giver avoids a draw, even at some cost, while it stands better than at the start. Fewer pieces
    // leave the opponent fewer errors to make, so the deficit at which a draw becomes welcome shrinks with
    // the material.
    constexpr Value contempt = 60;
    const Position& now = request.history.current();
    const auto totalNonPawnMaterial = [](const Position& position) {
        return std::max(1, nonPawnMaterial(position.board(), Color::White) +
                               nonPawnMaterial(position.board(), Color::Black));
    };
    const Value acceptedDeficit = std::min(0, staticEvalFor(player_, start)) * totalNonPawnMaterial(now) /
                                  totalNonPawnMaterial(start) * totalNonPawnMaterial(now) /
                                  totalNonPawnMaterial(start);
    drawValue_ =
        std::min(std::max(biased(staticEvalFor(player_, now), now, rules_), acceptedDeficit), 0) - contempt;
}

bool EvalBias::agreesWith(const EvalBias& other) const {
    return rules_ == other.rules_ && isNeutral_ == other.isNeutral_ &&
           (isNeutral_ ||
            (player_ == other.player_ && bonuses_ == other.bonuses_ && bonusAtStart_ == other.bonusAtStart_));
}

Value EvalBias::biased(Value staticEval, const Position& position, const HouseRules& rules) const {
    if (rules.condition)
        staticEval = valueUnderCondition(*rules.condition, position, staticEval);
    const int sign = position.turn() == player_ ? 1 : -1;
    // Exchanges lower the bonus, since they leave the opponent less to get wrong. The bonus fades as the
    // giver catches up.
    constexpr Value farBehind = 600;
    const Value bonus = bonuses_.totalFor(player_, position.board()) - bonusAtStart_;
    const Value deficit = std::clamp(100 - sign * staticEval, 0, farBehind);
    return staticEval + sign * bonus * deficit / farBehind;
}

} // namespace adoube

#include "search/eval_bias.h"

#include "search/condition_value.h"
#include "search/evaluation.h"

#include <algorithm>

namespace adoube {
namespace {

/// A draw loses for the giver of a condition. But a repetition depends on the path, so it must not pass
/// through the hash table as a mate.
constexpr Value drawUnderCondition = -2500;

int nonPawnMaterial(const Board& board, Color color) {
    return board.material(color) - board.pieces(color, Role::Pawn).count();
}

/// The network flatters whoever is to move, so it is asked with each side to move.
Value estimateFor(Color color, const Position& position) {
    Value forMover = evaluate(position);
    if (!position.inCheck())
        forMover = (forMover - evaluate(position.after(Move::pass()))) / 2;
    return position.turn() == color ? forMover : -forMover;
}

} // namespace

EvalBias::EvalBias(const SearchRequest& request)
    : isPlain_(request.footing == Footing::Even && !request.rules.condition),
      player_(request.history.current().turn()),
      rules_(request.rules) {
    if (rules_.condition) {
        draw_ = rules_.condition->giver == player_ ? drawUnderCondition : -drawUnderCondition;
        rules_.condition->mark = {};
    }
    if (request.footing == Footing::Even)
        return;
    const Position& start = request.history.start();
    nonPawnMaterialAtStart_ = nonPawnMaterial(start.board(), player_);
    if (rules_.condition)
        return;
    // He plays on, even at some cost, while he stands better than he began. But the opponent's errors to come
    // dwindle with the pieces, and so does the deficit at which a draw is welcome.
    constexpr Value priceOfPlayingOn = 60;
    const Position& now = request.history.current();
    const auto allPiecesOf = [](const Position& position) {
        return std::max(1, nonPawnMaterial(position.board(), Color::White) +
                               nonPawnMaterial(position.board(), Color::Black));
    };
    const Value hoped = std::min(0, estimateFor(player_, start)) * allPiecesOf(now) / allPiecesOf(start) *
                        allPiecesOf(now) / allPiecesOf(start);
    draw_ = std::min(std::max(biased(estimateFor(player_, now), now, rules_), hoped), 0) - priceOfPlayingOn;
}

bool EvalBias::agreesWith(const EvalBias& other) const {
    return rules_ == other.rules_ && isPlain_ == other.isPlain_ &&
           (isPlain_ ||
            (player_ == other.player_ && nonPawnMaterialAtStart_ == other.nonPawnMaterialAtStart_));
}

Value EvalBias::biased(Value estimate, const Position& position, const HouseRules& rules) const {
    if (rules.condition)
        estimate = valueUnder(*rules.condition, position, estimate);
    const int sign = position.turn() == player_ ? 1 : -1;
    // Every exchange of pieces leaves the opponent less to get wrong. That matters less as the giver draws
    // level. It only settles close choices: matches were lost by paying more.
    constexpr int costOfAPawnsWorth = 2;
    constexpr Value farBehind = 400;
    const int exchanged = std::max(0, nonPawnMaterialAtStart_ - nonPawnMaterial(position.board(), player_));
    const Value deficit = std::clamp(100 - sign * estimate, 0, farBehind);
    return estimate - sign * costOfAPawnsWorth * exchanged * deficit / farBehind;
}

} // namespace adoube

// Plays out captures, so that no position is evaluated in the middle of an exchange.

#include "search/tree_search.h"

#include "rules/legal_moves.h"
#include "search/exchange.h"

#include <algorithm>

namespace adoube {

Value TreeSearch::quiesce(int ply, Window window) {
    Frame& here = frame(ply);
    const Position& position = here.position;
    here.variation.clear();
    countNode();
    if (cutOff_)
        return drawValue;
    if (const auto verdict = verdictAt(ply))
        return *verdict;
    if (!here.inCheck && !hasNonPawns(position) && !hasLegalMove(position))
        return standstillValue(ply);
    if (ply >= maxPly)
        return estimateAt(ply);
    // First, since the hash entry is still on its way from memory.
    const Value estimate = here.inCheck ? -mateAt(ply) : estimateAt(ply);
    const auto known = table_.find(position.key(), ply);
    if (known && !window.isOpen() && known->settles(window.alpha, window.beta))
        return known->value;

    if (estimate >= window.beta)
        return estimate;
    HashEntry best{.value = estimate, .bound = Bound::Upper};
    MoveList moves = here.inCheck ? legalMoves(position) : legalCapturesAndPromotions(position);
    sift(ply, moves);
    if (here.inCheck && moves.empty())
        return standstillValue(ply);
    MovePicker picker(position, moves, {experience_, antecedentsAt(ply), known ? known->move : Move()});
    while (const auto move = picker.next()) {
        window.alpha = std::max(window.alpha, best.value);
        if (!isWin(-best.value) && picker.stage() >= MovePicker::Stage::Quiets)
            break;
        if (const Value hope = estimate + 100;
            !here.inCheck && hope <= window.alpha && !exchangeGains(position, *move, 1)) {
            best.value = std::max(best.value, hope);
            continue;
        }
        enter(ply + 1, *move);
        const Value value = -quiesce(ply + 1, -window);
        if (cutOff_)
            return drawValue;
        if (value > best.value) {
            best.value = value;
            // These captures are too roughly chosen to be shown, but a mate must be shown to its end.
            if (isMate(value) && window.isOpen())
                adoptVariation(ply, *move);
            else
                here.variation.clear();
        }
        if (best.value >= window.beta) {
            best.move = *move;
            best.bound = Bound::Lower;
            break;
        }
    }
    table_.store(position.key(), ply, best);
    return best.value;
}

} // namespace adoube

#include "search/tree_search.h"

#include "rules/legal_moves.h"
#include "search/evaluation.h"
#include "search/exchange.h"

#include <algorithm>
#include <bit>

namespace adoube {
namespace {

/// With only king and pawns, having to move is often the whole trouble.
bool hasPieces(const Position& position) {
    const Board& board = position.board();
    return (board.men(position.turn()) & ~board.men(Role::Pawn)).several();
}

/// Four times the binary logarithm. Integers keep the node count the same on every platform.
int quarterLog(int number) {
    const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
    return 4 * whole + ((4 * number >> whole) & 3);
}

} // namespace

Value TreeSearch::search(int ply, int depth, Window window) {
    Frame& here = frame(ply);
    if (here.inCheck)
        depth = std::clamp(depth + 1, 1, maxDepth);
    if (depth <= 0 || ply >= maxPly)
        return quiesce(ply, window);
    here.variation.clear();
    countNode();
    if (cutOff_ || isDrawn(ply))
        return drawValue;
    // No line from here can beat a mate that is nearer the root.
    if (window.alpha >= mateAt(ply + 1))
        return window.alpha;
    if (window.beta <= -mateAt(ply))
        return window.beta;

    const auto known = table_.find(here.position.key(), ply);
    // The key does not hold the fifty-move count, so near the limit a stored value may be out of reach.
    if (known && !window.isOpen() && known->depth >= depth && known->settles(window.alpha, window.beta) &&
        here.position.halfmoveClock() < 90)
        return known->value;

    here.estimate = here.inCheck ? -infiniteValue : evaluate(here.position);
    if (!window.isOpen() && !here.inCheck) {
        if (const auto value = cutWithoutMoving(ply, depth, window.beta))
            return *value;
    }
    // A position that no earlier iteration reached is unlikely to matter.
    if (!known && depth >= 4)
        --depth;
    return searchMoves(ply, depth, window, known ? known->move : Move());
}

std::optional<Value> TreeSearch::cutWithoutMoving(int ply, int depth, Value beta) {
    const Frame& here = frame(ply);
    if (here.estimate < beta || isMate(beta) || !hasPieces(here.position))
        return std::nullopt;
    if (depth <= 6 && here.estimate - (isImproving(ply) ? 65 : 90) * depth >= beta)
        return here.estimate;
    if (depth < 3 || here.followsPass)
        return std::nullopt;
    // If the opponent gains nothing from two moves in a row, a real move will do at least as well.
    enter(ply + 1, Move::pass());
    const int reduction = 3 + depth / 4 + std::min(2, (here.estimate - beta) / 200);
    const Value value = -search(ply + 1, depth - 1 - reduction, -Window::justAbove(beta - 1));
    if (value < beta)
        return std::nullopt;
    return isMate(value) ? beta : value;
}

Value TreeSearch::searchMoves(int ply, int depth, Window window, Move hashMove) {
    const Frame& here = frame(ply);
    const MoveList moves = legalMoves(here.position);
    if (moves.empty())
        return here.inCheck ? -mateAt(ply) : drawValue;

    MovePicker picker(here.position, moves, merits_, hashMove, here.killers);
    MoveList quietsInVain;
    HashEntry best{.value = -infiniteValue, .depth = depth, .bound = Bound::Upper};
    for (int tried = 0; const auto move = picker.next(); ++tried) {
        enter(ply + 1, *move);
        if (!isWin(-best.value) && isHopeless(ply, depth, window.alpha, *move, tried)) {
            // The skipped move may well hold the estimate, so the bound must not claim less.
            best.value = std::max(best.value, std::min(window.alpha, here.estimate));
            continue;
        }
        const Value value =
            tried == 0 ? -search(ply + 1, depth - 1, -window)
                       : searchLaterMove(ply, depth, reductionOf(ply, depth, window, *move, tried), window);
        if (cutOff_)
            return drawValue;
        best.value = std::max(best.value, value);
        if (value > window.alpha) {
            best.move = *move;
            best.bound = value >= window.beta ? Bound::Lower : Bound::Exact;
            adoptVariation(ply, *move);
            window.alpha = value;
        }
        if (value >= window.beta) {
            rememberRefutation(ply, depth, *move, quietsInVain);
            break;
        }
        if (isQuiet(here.position, *move))
            quietsInVain.push_back(*move);
    }
    table_.store(here.position.key(), ply, best);
    return best.value;
}

/// A later move is expected to fail, which is cheaper to prove than its value is to find.
Value TreeSearch::searchLaterMove(int ply, int depth, int reduction, Window window) {
    const Window scout = -Window::justAbove(window.alpha);
    Value value = -search(ply + 1, depth - 1 - reduction, scout);
    if (value > window.alpha && reduction > 0)
        value = -search(ply + 1, depth - 1, scout);
    if (value > window.alpha && value < window.beta)
        value = -search(ply + 1, depth - 1, -window);
    return value;
}

bool TreeSearch::isHopeless(int ply, int depth, Value alpha, Move move, int tried) {
    const Frame& here = frame(ply);
    if (depth > 6 || here.inCheck || frame(ply + 1).inCheck || !hasPieces(here.position))
        return false;
    if (!isQuiet(here.position, move))
        return exchangeValue(here.position, move) < -110 * depth;
    const int worthTrying = (4 + depth * depth) * (isImproving(ply) ? 3 : 2) / 2;
    return tried >= worthTrying || (!isMate(alpha) && here.estimate + 70 + 90 * depth <= alpha) ||
           exchangeValue(here.position, move) < -70 * depth;
}

int TreeSearch::reductionOf(int ply, int depth, Window window, Move move, int tried) {
    const Frame& here = frame(ply);
    if (depth < 3 || tried < 2 || here.inCheck || !isQuiet(here.position, move))
        return 0;
    int reduction = (quarterLog(depth) * quarterLog(tried) + 50) / 76;
    reduction -= merits_.of(here.position.turn(), move) * 3 / MoveMerits::limit;
    reduction += isImproving(ply) ? 0 : 1;
    reduction -= window.isOpen() ? 1 : 0;
    reduction -= frame(ply + 1).inCheck || move == here.killers[0] || move == here.killers[1] ? 1 : 0;
    return std::clamp(reduction, 0, depth - 2);
}

/// Plays out captures, so that no position is evaluated in the middle of an exchange.
Value TreeSearch::quiesce(int ply, Window window) {
    Frame& here = frame(ply);
    const Position& position = here.position;
    here.variation.clear();
    countNode();
    if (cutOff_ || isDrawn(ply))
        return drawValue;
    if (ply >= maxPly)
        return evaluate(position);
    if (!here.inCheck && !hasPieces(position) && !hasLegalMove(position))
        return drawValue;

    const Value estimate = here.inCheck ? -mateAt(ply) : evaluate(position);
    if (estimate >= window.beta)
        return estimate;
    Value best = estimate;
    MovePicker picker(position, here.inCheck ? legalMoves(position) : legalCapturesAndPromotions(position),
                      merits_);
    while (const auto move = picker.next()) {
        window.alpha = std::max(window.alpha, best);
        if (!isWin(-best) && (picker.reachedLosingCaptures() || isQuiet(position, *move)))
            break;
        enter(ply + 1, *move);
        const Value hope = estimate + materialGain(position, *move) + 200;
        const bool fallsShort = !here.inCheck && !frame(ply + 1).inCheck && hope <= window.alpha;
        best = std::max(best, fallsShort ? hope : -quiesce(ply + 1, -window));
        if (best >= window.beta || cutOff_)
            break;
    }
    return best;
}

bool TreeSearch::isImproving(int ply) {
    return ply < 3 || frame(ply).estimate > frame(ply - 2).estimate;
}

void TreeSearch::rememberRefutation(int ply, int depth, Move move, const MoveList& triedInVain) {
    Frame& here = frame(ply);
    if (!isQuiet(here.position, move))
        return;
    merits_.reward(here.position.turn(), move, triedInVain, depth);
    if (here.killers[0] != move)
        here.killers = {move, here.killers[0]};
}

} // namespace adoube

// The principal variation search. What it may skip, shorten or lengthen is decided in selectivity.cpp.

#include "search/tree_search.h"

#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {

Value TreeSearch::search(Node node) {
    const int ply = node.ply;
    const Window window = node.window;
    if (node.depth <= 0 || ply >= maxPly)
        return quiesce(ply, window);
    Frame& here = frame(ply);
    here.variation.clear();
    countNode();
    if (cutOff_)
        return drawValue;
    if (const auto verdict = verdictAt(ply))
        return *verdict;
    // No line from here can beat a mate that is nearer the root.
    if (window.alpha >= mateAt(ply + 1))
        return window.alpha;
    if (window.beta <= -mateAt(ply))
        return window.beta;

    here.estimate = here.inCheck ? -infiniteValue : estimateAt(ply);
    const auto known = table_.find(here.position.key(), ply);
    // The key does not hold the fifty-move count, so near the limit a stored value may be out of reach.
    if (known && !window.isOpen() && known->depth >= node.depth &&
        known->settles(window.alpha, window.beta) && here.position.halfmoveClock() < 90)
        return known->value;

    here.isImproving = !here.inCheck && (ply < 2 || here.estimate > frame(ply - 2).estimate);
    frame(ply + 1).killer = {};
    if (!window.isOpen() && !here.inCheck) {
        if (const auto value = cutWithoutMoving(node, known))
            return *value;
    }
    // A position for which no earlier iteration found a move is unlikely to matter.
    if ((!known || known->move.isPass()) && node.depth >= 4 &&
        (window.isOpen() || node.forecast == Forecast::FailHigh))
        --node.depth;
    node.depth = std::min(node.depth, maxDepth);
    return searchMoves(node, known);
}

Value TreeSearch::searchMoves(Node node, const std::optional<HashEntry>& known) {
    const int ply = node.ply;
    Frame& here = frame(ply);
    MoveList moves = legalMoves(here.position);
    sift(ply, moves);
    if (moves.empty())
        return standstillValue(ply);

    MovePicker picker(here.position, moves,
                      {experience_, antecedentsAt(ply), known ? known->move : here.excluded, here.killer});
    MoveList triedInVain;
    HashEntry best{.value = -infiniteValue, .depth = node.depth, .bound = Bound::Upper};
    for (int tried = 0; const auto move = picker.next(); ++tried) {
        if (*move == here.excluded || (!isWin(-best.value) && isHopeless(node, *move, tried, picker)))
            continue;
        const auto extension =
            known && picker.stage() == MovePicker::Stage::HashMove ? extensionOf(node, *known) : 0;
        if (!extension)
            return node.window.beta;
        enter(ply + 1, *move);
        const int depth = node.depth - 1 + *extension;
        const Value value = tried == 0 ? -search(node.child(depth, node.window))
                                       : searchLaterMove(node, depth, reductionOf(node, *move, tried, known));
        if (cutOff_)
            return drawValue;
        best.value = std::max(best.value, value);
        if (value <= node.window.alpha) {
            triedInVain.push_back(*move);
            continue;
        }
        best.move = *move;
        best.bound = value >= node.window.beta ? Bound::Lower : Bound::Exact;
        if (node.window.isOpen())
            adoptVariation(ply, *move);
        if (best.bound == Bound::Lower)
            break;
        node.window.alpha = value;
    }
    // The excluded move was the only one.
    if (best.value == -infiniteValue)
        return node.window.alpha;
    learnFrom(node, best, triedInVain);
    return best.value;
}

/// A later move is expected to fail, which is cheaper to prove than its value is to find.
Value TreeSearch::searchLaterMove(const Node& node, int depth, int reduction) {
    const Window scout = Window::justAbove(node.window.alpha);
    Value value = -search(reduction > 0 ? Node{node.ply + 1, depth - reduction, -scout, Forecast::FailHigh}
                                        : node.child(depth, scout));
    if (value > node.window.alpha && reduction > 0)
        value = -search(node.child(depth, scout));
    if (value > node.window.alpha && node.window.isOpen())
        value = -search(node.child(depth, node.window));
    return value;
}

void TreeSearch::learnFrom(const Node& node, const HashEntry& best, const MoveList& triedInVain) {
    Frame& here = frame(node.ply);
    const bool isQuietBest = best.move.isPass() || isQuiet(here.position, best.move);
    if (best.bound == Bound::Lower) {
        const int reward = std::min(2000, 220 * node.depth - 100);
        const Antecedents antecedents = antecedentsAt(node.ply);
        experience_.adjust(here.position, best.move, antecedents, reward);
        for (const Move move : triedInVain) {
            if (isQuietBest || !isQuiet(here.position, move))
                experience_.adjust(here.position, move, antecedents, -reward);
        }
        if (isQuietBest)
            here.killer = best.move;
    }
    if (!here.excluded.isPass())
        return;
    table_.store(here.position.key(), node.ply, best);
    // A bound tells of an error only if the estimate lies on its wrong side.
    if (!here.inCheck && isQuietBest && !isMate(best.value) && best.settles(here.estimate, here.estimate))
        experience_.noteError(here.position, node.depth, best.value - here.estimate);
}

} // namespace adoube

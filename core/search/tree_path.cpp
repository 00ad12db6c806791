// The path from the root to the node that is being searched.

#include "search/tree_search.h"

#include <algorithm>
#include <utility>

namespace adoube {

void TreeSearch::enter(int ply, Move move) {
    const Frame& parent = frame(ply - 1);
    Frame& child = frame(ply);
    child.position = parent.position;
    child.position.play(move);
    table_.prefetch(child.position.key());
    if (hasHouseRules_)
        child.rules = parent.rules.after(parent.position, move);
    child.arrival = move;
    child.sequels = experience_.sequelsTo(parent.position, move);
    child.isAccumulated = false;
    child.inCheck = child.position.inCheck();
    child.reversiblePlies =
        move.isPass() ? 0 : std::min(parent.reversiblePlies + 1, child.position.halfmoveClock());
    keys_[rootIndex_ + static_cast<std::size_t>(ply)] = child.position.key();
}

Value TreeSearch::estimateAt(int ply) {
    accumulate(ply);
    const Frame& here = frame(ply);
    return outlook_.adjusted(here.accumulator.evaluate(here.position, kernels_), here.position, here.rules) +
           experience_.correctionOf(here.position);
}

void TreeSearch::accumulate(int ply) {
    Frame& here = frame(ply);
    if (std::exchange(here.isAccumulated, true))
        return;
    accumulate(ply - 1);
    here.accumulator.follow(frame(ply - 1).accumulator, frame(ply - 1).position, here.arrival, here.position,
                            kernels_);
}

void TreeSearch::countNode() {
    if (cutOff_)
        return;
    const std::uint64_t count = nodes() + 1;
    nodes_.store(count, std::memory_order_relaxed);
    // A move chosen blind is worse than a slight overrun, so the first depth is given room to finish.
    constexpr std::uint64_t roomForFirstDepth = 20'000;
    if (count >= cutoff_.nodes && (lastValue_ || count >= roomForFirstDepth))
        cutOff_ = true;
    if (count % 512 == 0 && (cutoff_.stop.stop_requested() ||
                             (cutoff_.deadline && std::chrono::steady_clock::now() >= *cutoff_.deadline)))
        cutOff_ = true;
}

std::optional<Value> TreeSearch::verdictAt(int ply) {
    const Frame& here = frame(ply);
    if (hasHouseRules_ && here.rules.hasLostCap())
        return -mateAt(ply);
    return isDrawn(ply) ? std::optional(outlook_.drawFor(here.position.turn())) : std::nullopt;
}

Value TreeSearch::standstillValue(int ply) {
    const Frame& here = frame(ply);
    const auto winner = here.rules.winnerAtStandstill(here.position);
    if (!winner)
        return outlook_.drawFor(here.position.turn());
    return winner == here.position.turn() ? mateAt(ply + 1) : -mateAt(ply);
}

bool TreeSearch::isDrawn(int ply) {
    const Position& position = frame(ply).position;
    if (position.halfmoveClock() >= 100 && !frame(ply).rules.condition)
        return !isCheckmate(position);
    const Board& board = position.board();
    if (board.pieces(Role::Pawn).empty() && !canMate(board, Color::White) && !canMate(board, Color::Black))
        return true;
    // What can be repeated once within the search can be repeated again. A position from the game itself
    // must really stand for the third time.
    int earlier = 0;
    for (int back = 4; back <= frame(ply).reversiblePlies; back += 2) {
        const std::size_t index = rootIndex_ + static_cast<std::size_t>(ply) - static_cast<std::size_t>(back);
        if (keys_[index] == position.key() && (back < ply || ++earlier == 2))
            return true;
    }
    return false;
}

void TreeSearch::adoptVariation(int ply, Move move) {
    std::vector<Move>& variation = frame(ply).variation;
    const std::vector<Move>& rest = frame(ply + 1).variation;
    variation.assign(1, move);
    variation.insert(variation.end(), rest.begin(), rest.end());
}

} // namespace adoube

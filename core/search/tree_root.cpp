// The root of the tree and the path from it; tree_search.cpp has the nodes below.
#include "search/tree_search.h"

#include <algorithm>

namespace adoube {

TreeSearch::TreeSearch(const History& history, const MoveList& rootMoves, HashTable& table, Cutoff cutoff)
    : table_(table),
      cutoff_(std::move(cutoff)),
      keys_(history.earlierKeys().begin(), history.earlierKeys().end()),
      rootIndex_(keys_.size()) {
    const Position& root = history.current();
    keys_.resize(rootIndex_ + frames_.size(), root.key());
    frame(0).position = root;
    frame(0).reversiblePlies = std::min(root.halfmoveClock(), static_cast<int>(rootIndex_));
    MovePicker picker(root, rootMoves, merits_, table_.find(root.key(), 0).value_or(HashEntry{}).move);
    while (const auto move = picker.next())
        rootMoves_.push_back(*move);
}

std::vector<Variation> TreeSearch::searchTo(int depth, std::size_t count) {
    // The value seldom moves far from one depth to the next, and a narrow window is quicker to search.
    Window window;
    Value margin = 20;
    if (count == 1 && depth > 4 && lastValue_ && !isMate(*lastValue_))
        window = {*lastValue_ - margin, *lastValue_ + margin};
    for (;;) {
        std::vector<Variation> best = searchRoot(depth, count, window);
        if (!best.empty() && best.front().value < window.beta) {
            lastValue_ = best.front().value;
            return best;
        }
        if (cutOff_)
            return {};
        margin *= 3;
        if (margin > 1000)
            window = {};
        else if (best.empty())
            window.alpha -= margin;
        else
            window.beta += margin;
    }
}

std::vector<Variation> TreeSearch::searchRoot(int depth, std::size_t count, Window window) {
    std::vector<Variation> best;
    for (std::size_t tried = 0; tried < rootMoves_.size(); ++tried) {
        const Move move = rootMoves_[tried];
        enter(1, move);
        const Value value =
            tried < count ? -search(1, depth - 1, -window) : searchLaterMove(0, depth, 0, window);
        if (cutOff_)
            break;
        if (value <= window.alpha)
            continue;
        adoptVariation(0, move);
        best.insert(std::ranges::upper_bound(best, value, std::greater(), &Variation::value),
                    {value, frame(0).variation});
        if (value >= window.beta)
            break;
        // From here on a move need only be valued if it beats the last of the lines wanted.
        if (best.size() >= count) {
            best.resize(count);
            window.alpha = best.back().value;
        }
    }
    auto place = rootMoves_.begin();
    for (const Variation& variation : best) {
        const auto found = std::ranges::find(rootMoves_, variation.moves.front());
        std::rotate(place++, found, found + 1);
    }
    return best;
}

void TreeSearch::enter(int ply, Move move) {
    const Frame& parent = frame(ply - 1);
    Frame& child = frame(ply);
    child.position = parent.position;
    child.position.play(move);
    child.inCheck = child.position.inCheck();
    child.followsPass = move.isPass();
    child.reversiblePlies =
        move.isPass() ? 0 : std::min(parent.reversiblePlies + 1, child.position.halfmoveClock());
    keys_[rootIndex_ + static_cast<std::size_t>(ply)] = child.position.key();
}

void TreeSearch::countNode() {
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

bool TreeSearch::isDrawn(int ply) {
    const Position& position = frame(ply).position;
    if (position.halfmoveClock() >= 100)
        return !isCheckmate(position);
    const Board& board = position.board();
    if (board.men(Role::Pawn).empty() && !canMate(board, Color::White) && !canMate(board, Color::Black))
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

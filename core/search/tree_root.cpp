// The root of the tree, where every move is known by name and several may be valued.

#include "search/tree_search.h"

#include <algorithm>

namespace adoube {

TreeSearch::TreeSearch(const SearchRoot& root, const SearchTools& tools, Cutoff cutoff)
    : table_(tools.table),
      experience_(tools.experience),
      kernels_(tools.kernels),
      cutoff_(std::move(cutoff)),
      outlook_(root.outlook),
      hasHouseRules_(root.rules.any()),
      keys_(root.history.earlierKeys().begin(), root.history.earlierKeys().end()),
      rootIndex_(keys_.size()) {
    const Position& position = root.history.current();
    keys_.resize(rootIndex_ + frames_.size(), position.key());
    frame(0).position = position;
    frame(0).rules = root.rules;
    frame(0).reversiblePlies = std::min(position.halfmoveClock(), static_cast<int>(rootIndex_));
    frame(0).sequels = experience_.sequelsTo(position, Move::pass());
    frame(0).inCheck = position.inCheck();
    frame(0).accumulator.reset(position, kernels_);
    frame(0).isAccumulated = true;
    frame(0).estimate = frame(0).inCheck ? -infiniteValue : estimateAt(0);
    MoveList moves = root.moves;
    MovePicker picker(
        position, moves,
        {experience_, antecedentsAt(0), table_.find(position.key(), 0).value_or(HashEntry{}).move});
    while (const auto move = picker.next())
        rootMoves_.push_back({*move});
}

std::vector<Variation> TreeSearch::searchTo(int depth, std::size_t count) {
    // The value seldom moves far from one depth to the next, and a narrow window is quicker to search.
    Window window;
    rootDepth_ = depth;
    Value margin = 12;
    if (count == 1 && depth > 4 && lastValue_ && !isMate(*lastValue_))
        window = {*lastValue_ - margin, *lastValue_ + margin};
    for (;;) {
        std::vector<Variation> best = searchRoot(depth, count, window);
        if (!best.empty() && best.front().value < window.beta) {
            lastValue_ = best.front().value;
            return best;
        }
        // A move that has failed high is better than the one that would otherwise be played.
        if (cutOff_)
            return best;
        margin *= 2;
        if (margin > 500)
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
        const Move move = rootMoves_[tried].move;
        const Node node{0, depth, window};
        const std::uint64_t nodesBefore = nodes();
        enter(1, move);
        const Value value =
            tried < count ? -search(node.child(depth - 1, window))
                          : searchLaterMove(node, depth - 1,
                                            reductionOf(node, move, static_cast<int>(tried - count), {}));
        rootMoves_[tried].nodes += nodes() - nodesBefore;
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
        const auto found = std::ranges::find(rootMoves_, variation.moves.front(), &RootMove::move);
        std::rotate(place++, found, found + 1);
    }
    return best;
}

int TreeSearch::percentSpentOn(Move move) const {
    return static_cast<int>(100 * std::ranges::find(rootMoves_, move, &RootMove::move)->nodes /
                            std::max<std::uint64_t>(1, nodes()));
}

} // namespace adoube

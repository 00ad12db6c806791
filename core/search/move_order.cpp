#include "search/move_order.h"

#include "search/exchange.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr int hashPriority = 1'000'000;
constexpr int capturePriority = 100'000;
constexpr int killerPriority = 2 * MoveMerits::limit;

} // namespace

void MoveMerits::reward(Color mover, Move refutation, const MoveList& triedInVain, int depth) {
    const int change = std::min(1200, 16 * depth * (depth + 2));
    adjust(mover, refutation, change);
    for (const Move move : triedInVain)
        adjust(mover, move, -change);
}

void MoveMerits::adjust(Color mover, Move move, int change) {
    // Old merit decays in proportion, which keeps the sum within the limit.
    int& merit = merits_[mover][move.from()][move.to()];
    merit += change - merit * std::abs(change) / limit;
}

MovePicker::MovePicker(const Position& position, const MoveList& moves, const MoveMerits& merits,
                       Move hashMove, Killers killers)
    : position_(position), moves_(moves) {
    std::ranges::transform(moves, priorities_.begin(), [&](Move move) {
        if (move == hashMove)
            return hashPriority;
        if (!isQuiet(position, move))
            return capturePriority + materialGain(position, move) -
                   indexOf(position.board().roleAt(move.from()));
        if (move == killers[0] || move == killers[1])
            return killerPriority + (move == killers[0] ? 1 : 0);
        return merits.of(position.turn(), move);
    });
}

std::optional<Move> MovePicker::next() {
    while (taken_ < moves_.size()) {
        int* const best = std::max_element(priorities_.data() + taken_, priorities_.data() + moves_.size());
        Move* const move = moves_.begin() + (best - priorities_.data());
        // An exchange is worked out only when its turn comes.
        if (*best >= capturePriority && *best != hashPriority && exchangeValue(position_, *move) < 0) {
            *best -= 2 * capturePriority;
            continue;
        }
        std::swap(*best, priorities_[taken_]);
        std::iter_swap(move, moves_.begin() + taken_);
        return moves_[taken_++];
    }
    return std::nullopt;
}

bool MovePicker::reachedLosingCaptures() const {
    return priorities_[taken_ - 1] < -capturePriority / 2;
}

} // namespace adoube

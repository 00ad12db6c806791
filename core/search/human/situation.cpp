#include "search/human/situation.h"

#include <algorithm>

namespace adoube::policy {

Situation Situation::at(Position start, std::span<const Move> moves, Elo rating) {
    Situation situation{start, rating};
    for (std::size_t left = moves.size(); const Move move : moves) {
        if (left <= situation.recentMoves.size())
            situation.recentMoves[left - 1] = move;
        if (left <= situation.earlier.size())
            situation.earlier[left - 1] = situation.position;
        situation.position.play(move);
        --left;
    }
    return situation;
}

Situation Situation::after(Move move) const {
    Situation next{position.after(move), rating, {move}, {position, earlier.front()}};
    std::copy(recentMoves.begin(), recentMoves.end() - 1, next.recentMoves.begin() + 1);
    return next;
}

} // namespace adoube::policy

#include "rules/legal_moves.h"

#include "rules/move_generator.h"

#include <algorithm>

namespace adoube {

MoveList legalMoves(const Position& position) {
    MoveList moves;
    MoveCollector collector{moves};
    generateMoves<MoveSet::All>(position, collector);
    return moves;
}

MoveList legalCapturesAndPromotions(const Position& position) {
    MoveList moves;
    MoveCollector collector{moves};
    generateMoves<MoveSet::CapturesAndPromotions>(position, collector);
    return moves;
}

bool hasLegalMove(const Position& position) {
    MoveCounter counter;
    generateMoves<MoveSet::All>(position, counter);
    return counter.total > 0;
}

bool isLegal(const Position& position, Move move) {
    const MoveList moves = legalMoves(position);
    return std::ranges::find(moves, move) != moves.end();
}

std::optional<Move> findMove(const Position& position, Square from, Square to,
                             std::optional<Role> promotion) {
    for (const Move move : legalMoves(position)) {
        const bool isKingsDestination = move.isCastling() && move.landing() == to && between(from, to).any();
        const bool promotionFits = move.promotion() == promotion || (position.isShatranj() && !promotion);
        if (move.from() == from && (move.to() == to || isKingsDestination) && promotionFits)
            return move;
    }
    return std::nullopt;
}

} // namespace adoube

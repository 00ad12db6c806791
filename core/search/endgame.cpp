#include "search/endgame.h"

#include "rules/outcome.h"
#include "search/geometry.h"

namespace adoube {
namespace {

/// Bishop and knight can force mate only in a corner of the bishop's colour, so the king is safest on the
/// long diagonal of the other colour.
int stepsFromSafeDiagonal(Square king, Bitboard bishops) {
    const int file = indexOf(fileOf(king));
    const int rank = indexOf(rankOf(king));
    return std::abs((bishops & lightSquares).any() ? file - rank : 7 - file - rank);
}

} // namespace

bool canMateBareKing(const Board& board, Color color) {
    return !board.pieces(opposite(color)).several() && canForceMate(board, color);
}

std::optional<Value> bareKingValue(const Position& position) {
    const Board& board = position.board();
    const Color strongSide = board.pieces(Color::White).several() ? Color::White : Color::Black;
    if (!canMateBareKing(board, strongSide))
        return std::nullopt;
    const Square weakKing = position.king(opposite(strongSide));
    const Square king = position.king(strongSide);
    Value value = 3000 + 120 * board.material(strongSide) - 24 * centrality(weakKing) -
                  10 * (filesApart(king, weakKing) + ranksApart(king, weakKing));
    for (const Square pawn : board.pieces(Role::Pawn))
        value += 20 * indexOf(relativeRank(strongSide, rankOf(pawn)));
    if (board.straightSliders(strongSide).empty() && board.pieces(Role::Bishop).count() == 1)
        value += 60 * stepsFromSafeDiagonal(weakKing, board.pieces(Role::Bishop));
    return position.turn() == strongSide ? value : -value;
}

bool cannotForceMate(const Board& board, Color strongSide) {
    if (board.pieces(strongSide, Role::Pawn).any())
        return false;
    const Bitboard nonKingPieces = board.pieces(strongSide) & ~board.pieces(Role::King);
    return board.material(strongSide) <= 3 ||
           (nonKingPieces == board.pieces(strongSide, Role::Knight) && nonKingPieces.count() == 2);
}

} // namespace adoube

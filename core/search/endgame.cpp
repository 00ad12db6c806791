#include "search/endgame.h"

#include "rules/outcome.h"
#include "search/geometry.h"

namespace adoube {
namespace {

/// Bishop and knight mate only in a corner of the bishop's colour, so the other diagonal is the refuge.
int stepsFromRefuge(Square king, Bitboard bishops) {
    const int file = indexOf(fileOf(king));
    const int rank = indexOf(rankOf(king));
    return std::abs((bishops & lightSquares).any() ? file - rank : 7 - file - rank);
}

} // namespace

bool huntsBareKing(const Board& board, Color color) {
    return !board.pieces(opposite(color)).several() && hasMatingPower(board, color);
}

std::optional<Value> bareKingValue(const Position& position) {
    const Board& board = position.board();
    const Color hunter = board.pieces(Color::White).several() ? Color::White : Color::Black;
    if (!huntsBareKing(board, hunter))
        return std::nullopt;
    const Square prey = position.king(opposite(hunter));
    const Square king = position.king(hunter);
    Value value = 3000 + 120 * board.material(hunter) - 24 * centrality(prey) -
                  10 * (filesApart(king, prey) + ranksApart(king, prey));
    for (const Square pawn : board.pieces(Role::Pawn))
        value += 20 * indexOf(relativeRank(hunter, rankOf(pawn)));
    if (board.straightSliders(hunter).empty() && board.pieces(Role::Bishop).count() == 1)
        value += 60 * stepsFromRefuge(prey, board.pieces(Role::Bishop));
    return position.turn() == hunter ? value : -value;
}

bool isShortOfMate(const Board& board, Color leader) {
    if (board.pieces(leader, Role::Pawn).any())
        return false;
    const Bitboard army = board.pieces(leader) & ~board.pieces(Role::King);
    return board.material(leader) <= 3 || (army == board.pieces(leader, Role::Knight) && army.count() == 2);
}

} // namespace adoube

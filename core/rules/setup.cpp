#include "rules/setup.h"

#include <algorithm>

namespace adoube {
namespace {

std::optional<SetupFault> faultInPieces(const Board& board, Color color) {
    if (board.pieces(color, Role::King).empty())
        return SetupFault::NoKing;
    if (board.pieces(color, Role::King).several())
        return SetupFault::SeveralKings;
    if ((board.pieces(color, Role::Pawn) & backRanks).any())
        return SetupFault::PawnOnBackRank;
    if (board.pieces(color, Role::Pawn).count() > 8)
        return SetupFault::TooManyPawns;
    if (board.pieces(color).count() > 16)
        return SetupFault::TooManyPieces;
    return std::nullopt;
}

/// Whether one move could have given the present check. A double check is always partly discovered, so it
/// needs a slider.
bool isPossibleCheck(const Board& board, Color checked) {
    const Color checker = opposite(checked);
    const Square king = board.pieces(checked, Role::King).first();
    const Bitboard checkers = board.attackers(checker, king);
    if (!checkers.several())
        return true;
    return checkers.count() == 2 &&
           (checkers & (board.diagonalSliders(checker) | board.straightSliders(checker))).any();
}

bool followsDoubleStep(const Setup& setup, Square passed) {
    if (setup.board.isShatranj() || rankOf(passed) != relativeRank(setup.turn, Rank::Sixth))
        return false;
    const Square origin = offset(passed, forward(setup.turn));
    const Square pawn = offset(passed, -forward(setup.turn));
    return setup.board.pieces(opposite(setup.turn), Role::Pawn).contains(pawn) &&
           (setup.board.occupied() & (Bitboard(passed) | origin)).empty();
}

} // namespace

std::optional<SetupError> findFault(const Setup& setup) {
    const Board& board = setup.board;
    for (const Color color : allColors) {
        if (const auto fault = faultInPieces(board, color))
            return SetupError{*fault, color};
    }
    const Color waiting = opposite(setup.turn);
    if (board.attackers(setup.turn, board.pieces(waiting, Role::King).first()).any())
        return SetupError{SetupFault::WaitingSideInCheck, waiting};
    if (!isPossibleCheck(board, setup.turn))
        return SetupError{SetupFault::ImpossibleCheck, setup.turn};
    if (setup.enPassant && !followsDoubleStep(setup, *setup.enPassant))
        return SetupError{SetupFault::ImpossibleEnPassant, waiting};
    return std::nullopt;
}

Bitboard usableCastlingRooks(const Setup& setup) {
    Bitboard usable;
    if (setup.board.isShatranj())
        return usable;
    for (const Color color : allColors) {
        const Bitboard king = setup.board.pieces(color, Role::King) & homeRank(color);
        const Bitboard rooks = setup.castlingRooks & setup.board.pieces(color, Role::Rook) & homeRank(color);
        if (king.empty() || rooks.empty())
            continue;
        if (rooks.first() < king.first())
            usable |= rooks.first();
        if (rooks.last() > king.first())
            usable |= rooks.last();
    }
    return usable;
}

bool hasTooManyPromotedPieces(const Board& board) {
    return std::ranges::any_of(allColors, [&](Color color) {
        const auto beyond = [](Bitboard pieces, int original) {
            return std::max(0, pieces.count() - original);
        };
        const Bitboard bishops = board.pieces(color, Role::Bishop);
        const int promoted = beyond(board.pieces(color, Role::Queen), 1) +
                             beyond(board.pieces(color, Role::Rook), 2) +
                             beyond(board.pieces(color, Role::Knight), 2) +
                             beyond(bishops & lightSquares, 1) + beyond(bishops & darkSquares, 1);
        return promoted + board.pieces(color, Role::Pawn).count() > 8;
    });
}

} // namespace adoube

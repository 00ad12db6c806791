#include "rules/setup.h"

#include <algorithm>

namespace adoube {
namespace {

std::optional<SetupFault> faultInArmy(const Board& board, Color color) {
    if (board.men(color, Role::King).empty())
        return SetupFault::NoKing;
    if (board.men(color, Role::King).several())
        return SetupFault::SeveralKings;
    if ((board.men(color, Role::Pawn) & backRanks).any())
        return SetupFault::PawnOnBackRank;
    if (board.men(color, Role::Pawn).count() > 8)
        return SetupFault::TooManyPawns;
    if (board.men(color).count() > 16)
        return SetupFault::TooManyMen;
    return std::nullopt;
}

/// A double check is always partly discovered, so it needs a slider.
bool isPossibleCheck(const Board& board, Color checked) {
    const Color checker = opposite(checked);
    const Square king = board.men(checked, Role::King).first();
    const Bitboard checkers = board.attackers(checker, king);
    if (!checkers.several())
        return true;
    return checkers.count() == 2 &&
           (checkers & (board.diagonalSliders(checker) | board.straightSliders(checker))).any();
}

bool followsDoubleStep(const Setup& setup, Square passed) {
    if (rankOf(passed) != relativeRank(setup.turn, Rank::Sixth))
        return false;
    const Square origin = offset(passed, forward(setup.turn));
    const Square pawn = offset(passed, -forward(setup.turn));
    return setup.board.men(opposite(setup.turn), Role::Pawn).contains(pawn) &&
           (setup.board.occupied() & (Bitboard(passed) | origin)).empty();
}

} // namespace

std::optional<SetupError> findFault(const Setup& setup) {
    const Board& board = setup.board;
    for (const Color color : allColors) {
        if (const auto fault = faultInArmy(board, color))
            return SetupError{*fault, color};
    }
    const Color waiting = opposite(setup.turn);
    if (board.attackers(setup.turn, board.men(waiting, Role::King).first()).any())
        return SetupError{SetupFault::WaitingSideInCheck, waiting};
    if (!isPossibleCheck(board, setup.turn))
        return SetupError{SetupFault::ImpossibleCheck, setup.turn};
    if (setup.enPassant && !followsDoubleStep(setup, *setup.enPassant))
        return SetupError{SetupFault::ImpossibleEnPassant, waiting};
    return std::nullopt;
}

Bitboard usableCastlingRooks(const Setup& setup) {
    Bitboard usable;
    for (const Color color : allColors) {
        const Bitboard king = setup.board.men(color, Role::King) & homeRank(color);
        const Bitboard rooks = setup.castlingRooks & setup.board.men(color, Role::Rook) & homeRank(color);
        if (king.empty() || rooks.empty())
            continue;
        if (rooks.first() < king.first())
            usable |= rooks.first();
        if (rooks.last() > king.first())
            usable |= rooks.last();
    }
    return usable;
}

bool isOverfull(const Board& board) {
    return std::ranges::any_of(allColors, [&](Color color) {
        const auto beyond = [](Bitboard men, int original) { return std::max(0, men.count() - original); };
        const Bitboard bishops = board.men(color, Role::Bishop);
        const int promoted = beyond(board.men(color, Role::Queen), 1) +
                             beyond(board.men(color, Role::Rook), 2) +
                             beyond(board.men(color, Role::Knight), 2) + beyond(bishops & lightSquares, 1) +
                             beyond(bishops & darkSquares, 1);
        return promoted + board.men(color, Role::Pawn).count() > 8;
    });
}

} // namespace adoube

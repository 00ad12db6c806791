#include "rules/outcome.h"

#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {

void History::play(Move move) {
    if (move.isPass()) {
        *this = History(current_.after(move));
        return;
    }
    earlierKeys_.push_back(current_.key());
    moves_.push_back(move);
    current_.play(move);
}

int History::occurrences() const {
    return 1 + static_cast<int>(std::ranges::count(earlierKeys_, current_.key()));
}

bool isCheckmate(const Position& position) {
    return position.inCheck() && !hasLegalMove(position);
}

bool canMate(const Board& board, Color color) {
    const Bitboard nonKings = board.pieces(color) & ~board.pieces(Role::King);
    const Bitboard knights = board.pieces(Role::Knight);
    const Bitboard bishops = board.pieces(Role::Bishop);
    if (nonKings.empty())
        return false;
    if (board.isShatranj() || (nonKings & ~(knights | bishops)).any())
        return true;
    if ((nonKings & knights).any()) {
        // A lone knight needs an enemy piece to block the king. A queen does not count, since it could always
        // capture the knight.
        const Bitboard blockers =
            board.pieces(opposite(color)) & ~(board.pieces(Role::King) | board.pieces(Role::Queen));
        return nonKings.several() || blockers.any();
    }
    // Bishops on one colour need a piece on the other colour that blocks the king and cannot interpose.
    const bool bothColours = (bishops & lightSquares).any() && (bishops & darkSquares).any();
    return bothColours || (knights | board.pieces(Role::Pawn)).any();
}

bool canForceMate(const Board& board, Color color) {
    const Bitboard bishops = board.pieces(color, Role::Bishop);
    const int knights = board.pieces(color, Role::Knight).count();
    return board.straightSliders(color).any() || knights > 2 || (knights > 0 && bishops.any()) ||
           ((bishops & lightSquares).any() && (bishops & darkSquares).any());
}

std::optional<Outcome> shatranjOutcome(const Position& position) {
    const Board& board = position.board();
    const Color us = position.turn();
    const Color them = opposite(us);
    if (board.isBare(them))
        return board.isBare(us) ? Outcome{Result::Draw, EndReason::BothBare}
                                : Outcome{winFor(us), EndReason::BareKing};
    if (!hasLegalMove(position))
        return Outcome{winFor(them), position.inCheck() ? EndReason::Checkmate : EndReason::Stalemate};
    if (board.isBare(us) && (board.pieces(them).count() > 2 || legalCapturesAndPromotions(position).empty()))
        return Outcome{winFor(them), EndReason::BareKing};
    return std::nullopt;
}

std::optional<Outcome> automaticOutcome(const History& history) {
    const Position& position = history.current();
    if (position.isShatranj()) {
        if (const auto decided = shatranjOutcome(position))
            return decided;
        if (position.halfmoveClock() >= shatranjQuietPlyLimit)
            return Outcome{Result::Draw, EndReason::SeventyMoves};
        return history.occurrences() >= 3 ? std::optional(Outcome{Result::Draw, EndReason::Threefold})
                                          : std::nullopt;
    }
    if (!hasLegalMove(position)) {
        return position.inCheck() ? Outcome{winFor(opposite(position.turn())), EndReason::Checkmate}
                                  : Outcome{Result::Draw, EndReason::Stalemate};
    }
    if (!canMate(position.board(), Color::White) && !canMate(position.board(), Color::Black))
        return Outcome{Result::Draw, EndReason::InsufficientMaterial};
    if (position.halfmoveClock() >= 150)
        return Outcome{Result::Draw, EndReason::SeventyFiveMoves};
    if (history.occurrences() >= 5)
        return Outcome{Result::Draw, EndReason::Fivefold};
    return std::nullopt;
}

std::vector<EndReason> claimableDraws(const History& history) {
    std::vector<EndReason> claims;
    if (history.current().isShatranj() || automaticOutcome(history))
        return claims;
    if (history.occurrences() >= 3)
        claims.push_back(EndReason::Threefold);
    if (history.current().halfmoveClock() >= 100)
        claims.push_back(EndReason::FiftyMoves);
    return claims;
}

Outcome forfeit(const Board& board, Color loser, EndReason reason) {
    return {canMate(board, opposite(loser)) ? winFor(opposite(loser)) : Result::Draw, reason};
}

} // namespace adoube

#include "motifs/tactics.h"

#include "motifs/captures.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {
namespace {

/// `occupied` lets a defender be counted through a piece that is about to move away.
bool isWorthTaking(const Board& board, Square target, Role taker, Bitboard occupied) {
    const Piece victim = *board.pieceAt(target);
    if (victim.role == Role::King)
        return true;
    const bool isWorthMore = taker != Role::King && board.valueOf(victim.role) > board.valueOf(taker);
    return isWorthMore || (board.attackers(victim.color, target, occupied) & occupied).empty();
}

bool canBeTakenAtNoLoss(const Position& position, Square square) {
    const bool ownTurn = position.board().pieces(position.turn()).contains(square);
    if (ownTurn && position.inCheck())
        return false;
    const Position attacked = ownTurn ? position.after(Move::pass()) : position;
    return std::ranges::any_of(legalCapturesAndPromotions(attacked),
                               [&](Move move) { return move.to() == square && gainBy(attacked, move) >= 0; });
}

} // namespace

Bitboard targetsOf(const Board& board, Square attacker) {
    const Piece piece = *board.pieceAt(attacker);
    Bitboard targets;
    for (const Square target :
         board.attacksOf(piece, attacker, board.occupied()) & board.pieces(opposite(piece.color))) {
        if (isWorthTaking(board, target, piece.role, board.occupied() ^ attacker))
            targets |= target;
    }
    return targets;
}

Bitboard forkedBy(const Position& position, Square forker) {
    const Bitboard targets = targetsOf(position.board(), forker) & ~position.board().pieces(Role::Pawn);
    return targets.several() && !canBeTakenAtNoLoss(position, forker) ? targets : Bitboard();
}

std::vector<Pin> pinsBy(const Board& board, Color pinner) {
    std::vector<Pin> pins;
    const Bitboard theirs = board.pieces(opposite(pinner));
    for (const Square from : board.diagonalSliders(pinner) | board.straightSliders(pinner)) {
        const Piece slider = *board.pieceAt(from);
        for (const Square behind : board.attacksOf(slider, from, {}) & theirs) {
            const Bitboard screen = between(from, behind) & board.occupied();
            if (screen.count() != 1 || (screen & theirs).empty() ||
                board.roleAt(screen.first()) == Role::King)
                continue;
            const Piece pinned = *board.pieceAt(screen.first());
            const bool strikesBack = board.attacksOf(pinned, screen.first(), board.occupied()).contains(from);
            const bool shieldsMore = board.valueOf(board.roleAt(behind)) > board.valueOf(pinned.role) &&
                                     isWorthTaking(board, behind, slider.role, board.occupied() ^ screen);
            // A pawn that can still advance along the file hardly counts as pinned.
            const bool slidesOn = pinned.role == Role::Pawn && fileOf(from) == fileOf(behind);
            if (board.roleAt(behind) == Role::King || (shieldsMore && !strikesBack && !slidesOn))
                pins.push_back({from, screen.first(), behind});
        }
    }
    return pins;
}

} // namespace adoube

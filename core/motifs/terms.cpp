#include "motifs/terms.h"

#include "motifs/captures.h"
#include "motifs/tactics.h"
#include "notation/ascii.h"
#include "openings/openings.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/outcome.h"

#include "motifs/mating_table.h"
#include "motifs/pawn_structure.h"
#include <algorithm>

namespace adoube {
namespace {

Bitboard minorPieces(const Board& board, Color color) {
    return board.pieces(color, Role::Knight) | board.pieces(color, Role::Bishop);
}

class TermFinder {
public:
    explicit TermFinder(const Position& position) : position_(position), board_(position.board()) {
        findChecks();
        findAvailableMoves();
        for (const Color color : allColors) {
            findTactics(color);
            if (!board_.isShatranj())
                findMaterial(color);
            findPawns(color);
        }
    }

    void findLastMove(const Position& before, Move move) {
        const Color mover = before.turn();
        const Square moved = move.isCastling() ? move.castledRookSquare() : move.to();
        if (const Bitboard unmasked = position_.checkers() & ~Bitboard(moved); unmasked.any())
            add(TermKind::DiscoveredCheck, mover, unmasked | position_.king(position_.turn()));
        if (move.kind() == MoveKind::EnPassant)
            add(TermKind::EnPassant, mover, Bitboard(move.to()) | offset(move.to(), -forward(mover)));
        if (move.promotion())
            add(TermKind::Queening, mover, move.to());
        if (move.isCastling())
            add(TermKind::Castling, mover, Bitboard(move.landing()) | moved);
        else if (shields(before, move))
            add(TermKind::Interpose, mover, move.to());
    }

    std::vector<Term> take() {
        std::ranges::stable_sort(terms_, {}, &Term::kind);
        return std::move(terms_);
    }

private:
    void add(TermKind kind, Color side, Bitboard squares) {
        if (squares.any())
            terms_.push_back({kind, side, squares});
    }

    /// Whether the move comes between an attacker and the king or a piece that is en prise.
    static bool shields(const Position& before, Move move) {
        const Color mover = before.turn();
        const Bitboard threatened = piecesEnPrise(before, mover) | before.king(mover);
        const Bitboard sliders =
            before.board().diagonalSliders(opposite(mover)) | before.board().straightSliders(opposite(mover));
        for (const Square target : threatened & ~Bitboard(move.from())) {
            for (const Square attacker : before.board().attackers(opposite(mover), target) & sliders) {
                if (between(attacker, target).contains(move.to()))
                    return true;
            }
        }
        return false;
    }

    void findChecks() {
        const Color us = position_.turn();
        const Bitboard checkers = position_.checkers();
        const Bitboard kingAndCheckers = checkers | position_.king(us);
        const bool canMove = hasLegalMove(position_);
        if (!canMove && checkers.empty())
            add(TermKind::Stalemate, us, kingAndCheckers);
        if (checkers.any())
            add(canMove ? TermKind::Check : TermKind::Checkmate, opposite(us), kingAndCheckers);
        if (checkers.several())
            add(TermKind::DoubleCheck, opposite(us), kingAndCheckers);
    }

    /// Finds the terms for moves that the side to move can make now.
    void findAvailableMoves() {
        const Color us = position_.turn();
        const Bitboard lineOfCheck =
            position_.inCheck() ? between(position_.king(us), position_.checkers().first()) : Bitboard();
        Bitboard covers;
        Bitboard enPassant;
        Bitboard queening;
        Bitboard exchange;
        for (const Move move : legalMoves(position_)) {
            const Bitboard path = Bitboard(move.from()) | move.to();
            covers |= lineOfCheck & move.to();
            if (move.kind() == MoveKind::EnPassant)
                enPassant |= path;
            if (move.promotion())
                queening |= path;
            if (!board_.isShatranj() && position_.capturedBy(move) == Role::Rook &&
                minorPieces(board_, us).contains(move.from()))
                exchange |= path;
        }
        add(TermKind::Interpose, us, covers);
        add(TermKind::EnPassant, us, enPassant);
        add(TermKind::Queening, us, queening);
        add(TermKind::Exchange, us, exchange);
        findGambit();
    }

    void findGambit() {
        const auto opening = openingOf(position_);
        if (!opening)
            return;
        // A later variation of a gambit bears its name too, so only the last part of the name counts.
        const std::string name = ascii::lowered(opening->name);
        if (!name.ends_with("gambit") && !name.ends_with("gambit accepted"))
            return;
        const Color justMoved = opposite(position_.turn());
        const Color giver = name.ends_with("accepted") ? position_.turn() : justMoved;
        const Bitboard offered = piecesEnPrise(position_, giver);
        const Bitboard advanced = board_.pieces(giver) & ~Board::standard().pieces(giver);
        add(TermKind::Gambit, giver, offered.any() ? offered : advanced);
    }

    void findTactics(Color color) {
        for (const Square square : piecesEnPrise(position_, color))
            add(TermKind::EnPrise, color, square);
        for (const Square square : board_.pieces(color)) {
            if (const Bitboard targets = forkedBy(position_, square); targets.any())
                add(TermKind::Fork, color, targets | square);
        }
        for (const Pin& pin : pinsBy(board_, color))
            add(TermKind::Pin, color, pin.squares());
    }

    void findMaterial(Color color) {
        const Color other = opposite(color);
        const auto lead = [&](Role role) {
            return board_.pieces(color, role).count() - board_.pieces(other, role).count();
        };
        if (lead(Role::Queen) == 0 && lead(Role::Rook) > 0 &&
            lead(Role::Rook) == -lead(Role::Knight) - lead(Role::Bishop))
            add(TermKind::Exchange, color, board_.pieces(color, Role::Rook));
        if (const MatingTableRow* row = matingTableRowOf(board_, color);
            row != nullptr && !board_.isBare(other))
            add(row->modern == EndingVerdict::Win ? TermKind::UsualWin : TermKind::UsualDraw, color,
                board_.occupied() & ~board_.pieces(Role::King));
        if (board_.pieces(other).several() || !board_.pieces(color).several())
            return;
        const Bitboard pieces =
            board_.pieces(color) & ~board_.pieces(Role::King) & ~board_.pieces(Role::Pawn);
        if (canForceMate(board_, color))
            add(TermKind::MatingPower, color, pieces);
        else if (board_.pieces(Role::Pawn).empty())
            add(TermKind::NoMatingPower, color, pieces);
    }

    void findPawns(Color color) {
        for (const Square pawn : passedPawns(board_, color))
            add(TermKind::PassedPawn, color, pawn);
        for (const Square pawn : isolatedPawns(board_, color))
            add(TermKind::IsolatedPawn, color, pawn);
        const Bitboard doubled = doubledPawns(board_, color);
        for (const Square pawn : doubled) {
            if (const Bitboard onFile = doubled & Bitboard(fileOf(pawn)); pawn == onFile.first())
                add(TermKind::DoubledPawn, color, onFile);
        }
    }

    const Position& position_;
    const Board& board_;
    std::vector<Term> terms_;
};

} // namespace

std::string_view termName(TermKind kind) {
    constexpr EnumArray<TermKind, std::string_view, allTermKinds.size()> names{
        {"checkmate",       "stalemate",  "double-check", "discovered-check", "check",
         "interpose",       "en-passant", "queening",     "castling",         "fork",
         "en-prise",        "pin",        "exchange",     "gambit",           "mating-power",
         "no-mating-power", "usual-win",  "usual-draw",   "passed-pawn",      "isolated-pawn",
         "doubled-pawn"}};
    return names[kind];
}

std::vector<Term> termsOf(const Position& position) {
    return TermFinder(position).take();
}

std::vector<Term> termsAfter(const Position& before, Move move) {
    const Position position = before.after(move);
    TermFinder finder(position);
    if (!move.isPass())
        finder.findLastMove(before, move);
    return finder.take();
}

} // namespace adoube

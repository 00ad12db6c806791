#pragma once

#include "rules/position.h"

namespace adoube {

/// Which of the legal moves to generate.
enum class MoveSet : std::uint8_t { All, CapturesAndPromotions };

/// Generates the legal moves of side `Us` and passes them to a sink. Call it through generateMoves().
/// Moves are passed as bitboards of destinations, so a sink that only counts never visits single moves. A
/// sink has pieceMoves(from, targets), pawnMoves(targets, step), promotions(targets, step) and single(move).
/// `step` is a pawn's destination minus its origin, and single() gets castling, en passant and the
/// promotions of shatranj.
template <Ruleset Rules, Color Us, MoveSet Wanted, typename Sink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, Sink& sink)
        : position_(position),
          board_(position.board()),
          sink_(sink),
          king_(position.king(Us)),
          occupied_(board_.occupied()) {}

    void run() {
        findChecksAndPins();
        kingMoves();
        if (checkers_.several())
            return;
        const Bitboard checkMask = checkers_.any() ? blockingSquares() | checkers_ : wholeBoard;
        pawnMoves(checkMask);
        pieceMoves(checkMask & destinations());
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr int up = forward(Us);
    static constexpr bool isShatranj = Rules == Ruleset::Shatranj;

    Bitboard destinations() const {
        return Wanted == MoveSet::All ? ~board_.pieces(Us) : board_.pieces(them);
    }

    /// The squares on which a piece would block the single check. An elephant leaps, so its check has none.
    Bitboard blockingSquares() const {
        const bool isLeap = isShatranj && (checkers_ & board_.pieces(Role::Bishop)).any();
        return isLeap ? Bitboard() : between(king_, checkers_.first());
    }

    void findChecksAndPins() {
        checkers_ = (pawnAttacks(Us, king_) & board_.pieces(them, Role::Pawn)) |
                    (knightAttacks(king_) & board_.pieces(them, Role::Knight));
        if constexpr (isShatranj)
            checkers_ |= board_.shatranjAttackers(them, king_);
        diagonalPins_ = pinRays(bishopRays(king_) & board_.diagonalSliders<Rules>(them));
        straightPins_ = pinRays(rookRays(king_) & board_.straightSliders<Rules>(them));
    }

    /// The rays from our king to each of `sliders` that pins one of our pieces, including the slider's
    /// square. A slider with nothing in its way is added to checkers_.
    Bitboard pinRays(Bitboard sliders) {
        Bitboard rays;
        for (const Square slider : sliders) {
            const Bitboard ray = between(king_, slider);
            const Bitboard blockers = ray & occupied_;
            if (blockers.empty())
                checkers_ |= slider;
            else if (!blockers.several() && (blockers & board_.pieces(Us)).any())
                rays |= ray | slider;
        }
        return rays;
    }

    /// The squares that the enemy attacks. Sliders see through our king, so that it cannot retreat along the
    /// line of a check.
    Bitboard enemyAttacks() const {
        const Bitboard blockers = occupied_ ^ king_;
        Bitboard attacked =
            allPawnAttacks(them, board_.pieces(them, Role::Pawn)) | kingAttacks(position_.king(them));
        for (const Square from : board_.pieces(them, Role::Knight))
            attacked |= knightAttacks(from);
        for (const Square from : board_.diagonalSliders<Rules>(them))
            attacked |= bishopAttacks(from, blockers);
        for (const Square from : board_.straightSliders<Rules>(them))
            attacked |= rookAttacks(from, blockers);
        if constexpr (isShatranj) {
            for (const Square from : board_.pieces(them, Role::Queen))
                attacked |= firzanAttacks(from);
            for (const Square from : board_.pieces(them, Role::Bishop))
                attacked |= elephantAttacks(from);
        }
        return attacked;
    }

    void kingMoves() {
        const Bitboard steps = kingAttacks(king_) & destinations();
        const Bitboard rooks = Wanted == MoveSet::All && checkers_.empty() ? unobstructedRooks() : Bitboard();
        if ((steps | rooks).empty())
            return;
        const Bitboard attacked = enemyAttacks();
        sink_.pieceMoves(king_, steps & ~attacked);
        for (const Square rook : rooks) {
            const Move move(king_, rook, MoveKind::Castling);
            // In Chess960 the rook itself may be all that shields the king along the rank.
            if ((path(king_, move.landing()) & attacked).empty() && !straightPins_.contains(rook))
                sink_.single(move);
        }
    }

    static Bitboard path(Square from, Square to) { return between(from, to) | to; }

    /// Our castling rooks for which the paths of both king and rook are empty.
    Bitboard unobstructedRooks() const {
        Bitboard rooks;
        for (const Square rook : position_.castlingRooks() & homeRank(Us)) {
            const Move move(king_, rook, MoveKind::Castling);
            const Bitboard crossed = path(king_, move.landing()) | path(rook, move.castledRookSquare());
            if ((crossed & (occupied_ ^ king_ ^ rook)).empty())
                rooks |= rook;
        }
        return rooks;
    }

    void pieceMoves(Bitboard targets) {
        for (const Square from : board_.pieces(Us, Role::Knight) & ~(diagonalPins_ | straightPins_))
            sink_.pieceMoves(from, knightAttacks(from) & targets);
        if constexpr (isShatranj) {
            for (const Square from : board_.pieces(Us, Role::Queen) & ~straightPins_)
                sink_.pieceMoves(from, firzanAttacks(from) & targets);
            for (const Square from : board_.pieces(Us, Role::Bishop) & ~straightPins_)
                sink_.pieceMoves(from, elephantAttacks(from) & targets);
        }

        const Bitboard bishops = board_.diagonalSliders<Rules>(Us) & ~straightPins_;
        for (const Square from : bishops & ~diagonalPins_)
            sink_.pieceMoves(from, bishopAttacks(from, occupied_) & targets);
        for (const Square from : bishops& diagonalPins_)
            sink_.pieceMoves(from, bishopAttacks(from, occupied_) & targets & diagonalPins_);
        const Bitboard rooks = board_.straightSliders<Rules>(Us) & ~diagonalPins_;
        for (const Square from : rooks & ~straightPins_)
            sink_.pieceMoves(from, rookAttacks(from, occupied_) & targets);
        for (const Square from : rooks& straightPins_)
            sink_.pieceMoves(from, rookAttacks(from, occupied_) & targets & straightPins_);
    }

    void pawnMoves(Bitboard checkMask) {
        const Bitboard pawns = board_.pieces(Us, Role::Pawn);
        const Bitboard unpinned = pawns & ~(diagonalPins_ | straightPins_);
        const Bitboard pushers = unpinned | (pawns & straightPins_ & Bitboard(fileOf(king_)));
        const Bitboard steps = pushers.shifted(up) & ~occupied_;
        const Bitboard pinned = pawns & diagonalPins_;
        const Bitboard victims = board_.pieces(them) & checkMask;
        const Bitboard west =
            (westwardCaptures(Us, unpinned) | (westwardCaptures(Us, pinned) & diagonalPins_)) & victims;
        const Bitboard east =
            (eastwardCaptures(Us, unpinned) | (eastwardCaptures(Us, pinned) & diagonalPins_)) & victims;

        if (((steps | west | east) & backRanks).any()) {
            promotions(steps & checkMask & backRanks, up);
            promotions(west & backRanks, up - 1);
            promotions(east & backRanks, up + 1);
        }
        sink_.pawnMoves(west & ~backRanks, up - 1);
        sink_.pawnMoves(east & ~backRanks, up + 1);
        if constexpr (Wanted == MoveSet::All) {
            constexpr Bitboard thirdRank(relativeRank(Us, Rank::Third));
            sink_.pawnMoves(steps & checkMask & ~backRanks, up);
            if constexpr (!isShatranj)
                sink_.pawnMoves((steps & thirdRank).shifted(up) & ~occupied_ & checkMask, 2 * up);
        }
        if (const auto passed = position_.enPassant()) {
            for (const Square from : position_.enPassantCapturers(*passed))
                sink_.single(Move(from, *passed, MoveKind::EnPassant));
        }
    }

    void promotions(Bitboard targets, int step) {
        if constexpr (isShatranj) {
            for (const Square to : targets)
                sink_.single(Move::promoting(offset(to, -step), to, Role::Queen));
        } else {
            sink_.promotions(targets, step);
        }
    }

    const Position& position_;
    const Board& board_;
    Sink& sink_;
    Square king_;
    Bitboard occupied_;
    Bitboard checkers_;
    Bitboard diagonalPins_;
    Bitboard straightPins_;
};

/// Passes the legal moves of the side to move to `sink`. MoveGenerator describes what a sink must have.
/// `Rules` must be those of the position.
template <Ruleset Rules, MoveSet Wanted, typename Sink>
void generateMoves(const Position& position, Sink& sink) {
    if (position.turn() == Color::White)
        MoveGenerator<Rules, Color::White, Wanted, Sink>(position, sink).run();
    else
        MoveGenerator<Rules, Color::Black, Wanted, Sink>(position, sink).run();
}

/// The same for a position of either ruleset.
template <MoveSet Wanted, typename Sink>
void generateMoves(const Position& position, Sink& sink) {
    if (position.isShatranj())
        generateMoves<Ruleset::Shatranj, Wanted>(position, sink);
    else
        generateMoves<Ruleset::Chess, Wanted>(position, sink);
}

/// A sink for generateMoves() that only counts the moves.
struct MoveCounter {
    int total = 0;

    void pieceMoves(Square /*from*/, Bitboard targets) { total += targets.count(); }
    void pawnMoves(Bitboard targets, int /*step*/) { total += targets.count(); }
    void promotions(Bitboard targets, int /*step*/) { total += 4 * targets.count(); }
    void single(Move /*move*/) { ++total; }
};

/// A sink for generateMoves() that appends the moves to a list.
struct MoveCollector {
    MoveList& moves;

    void pieceMoves(Square from, Bitboard targets) {
        for (const Square to : targets)
            moves.push_back(Move(from, to));
    }
    void pawnMoves(Bitboard targets, int step) {
        for (const Square to : targets)
            moves.push_back(Move(offset(to, -step), to));
    }
    void promotions(Bitboard targets, int step) {
        for (const Square to : targets) {
            for (const Role role : promotionRoles)
                moves.push_back(Move::promoting(offset(to, -step), to, role));
        }
    }
    void single(Move move) { moves.push_back(move); }
};

} // namespace adoube

#pragma once

#include "notation/descriptive/origins.h"
#include "notation/descriptive/phrase.h"

namespace adoube::descriptive {

/// Everything that is needed to work out which move a descriptive phrase means.
struct MoveContext {
    Position position;
    Origins origins;
    Move last; ///< The previous move, or a pass if it is not known.

    MoveContext after(Move move) const;
};

/// How loosely a phrase must be read to mean a particular move. The default is an exact fit.
struct Fit {
    /// The move fits only under a less common convention, which still competes with the usual one: for
    /// example "KR" for the rook that is now on the kingside but began on the queenside.
    bool isLessCommon = false;
    /// The move gives check or captures en passant, and the phrase does not say so.
    bool lacksMark = false;
    /// The move fits only under a convention so rare that it counts only if no other move fits: for example
    /// "QP" for a pawn that has left the queen's file.
    bool isLastResort = false;

    /// A number by which to rank fits. It is 0 for an exact fit, and lower is better.
    int penalty() const {
        return (isLessCommon ? 2 : 0) + (lacksMark ? 3 : 0) + (isLastResort ? lastResortPenalty : 0);
    }
    static constexpr int lastResortPenalty = 100'000;
};

/// How well the phrase fits a legal move, or none if it cannot mean that move.
std::optional<Fit> fitOf(const Phrase& phrase, const MoveContext& context, Move move);

/// A move that a phrase may mean, and how well it fits.
struct Candidate {
    Move move;
    Fit fit;
};

/// Appends the legal moves that the phrase may mean, in no particular order. A phrase that passes gives a
/// pass, unless the mover is in check.
void addCandidates(const Phrase& phrase, const MoveContext& context, std::vector<Candidate>& candidates);

/// Returns the wing on which the piece on `square` began, or none if that is unknown. A bishop of unknown
/// origin is judged by the colour of its square. The square must be occupied.
std::optional<Wing> originalWing(const MoveContext& context, Square square);

/// The square of the piece that a capture removes. It differs from the destination only for en passant.
Square victimSquare(Move move);

/// Returns whether the move gives check, mate or neither.
CheckMark checkGivenBy(const Position& position, Move move);

} // namespace adoube::descriptive

#pragma once

#include "notation/descriptive/origins.h"
#include "notation/descriptive/phrase.h"

namespace adoube::descriptive {

/// All that a phrase may refer to.
struct Scene {
    Position position;
    Origins origins;
    Move last; ///< a pass if it is not known

    Scene after(Move move) const;
};

/// How far a phrase must be stretched to mean a move. By default, not at all.
struct Fit {
    /// Under a habit that is rarer but common enough to be a rival: "KR" for the rook now on the king's side.
    bool isRival = false;
    /// The move checks, or takes en passant, and the phrase does not say so.
    bool lacksMark = false;
    /// Under a habit so rare that it counts only if nothing else will do: "QP" for a pawn that has left its
    /// file.
    bool isLastResort = false;

    /// For ranking.
    int strain() const {
        return (isRival ? 2 : 0) + (lacksMark ? 3 : 0) + (isLastResort ? lastResortStrain : 0);
    }
    static constexpr int lastResortStrain = 100'000;
};

/// None if the phrase cannot mean this legal move.
std::optional<Fit> fitOf(const Phrase& phrase, const Scene& scene, Move move);

struct Candidate {
    Move move;
    Fit fit;
};

/// Appends the moves that the phrase may mean.
void addCandidates(const Phrase& phrase, const Scene& scene, std::vector<Candidate>& candidates);

/// Whether the piece on this square is the king's or the queen's by birth, if that is known.
std::optional<Wing> nativeWing(const Scene& scene, Square square);

/// Where the man stands that a capture removes.
Square victimSquare(Move move);

CheckMark checkGivenBy(const Position& position, Move move);

} // namespace adoube::descriptive

#pragma once

#include "game/shape.h"
#include "review/cause.h"
#include "review/position_eval.h"
#include "rules/house_rules.h"

namespace adoube {

/// What is wrong with a move, or what a move achieves, in facts that hold on the board along an engine's
/// line.
struct Explanation {
    ErrorKind kind;
    /// The moves that show it, from the position before the move. It begins with that move if the lapse is
    /// Allowed, and with the better one if it is Missed.
    Line line;
    /// How many of the line's plies lead up to the point.
    std::size_t pointLength = 0;
    /// The pieces concerned. For a motif they are the Tactic's agent and then its targets.
    std::vector<PlacedPiece> pieces;
    /// What the line wins for the side that profits, if that is part of the cause.
    MaterialChange material;
    /// The number of moves to a mate. In shatranj, a "mate" is any forced win.
    int mateMoves = 0;
};

/// A move, with what an engine found before and after it.
struct JudgedMove {
    const Position& position; ///< The position before the move.
    Move move;
    const PositionEval& before;
    const PositionEval& after;
    HouseRules rules; ///< The rules in force before the move.
    /// The square on which the opponent has just captured, if any.
    std::optional<Square> lastCapture;
};

/// Finds what is wrong with the move, assuming that something is.
Explanation explain(const JudgedMove& judged);

/// How the side to move mates or wins material along the engine's line. None if it does neither. The lapse is
/// Missed, as it would be for any other move.
std::optional<Explanation> explainGain(const Position& position, const PositionEval& eval);

/// The arrows and circles that point an error out in the position after the move.
std::vector<Shape> shapesOf(const Explanation& explanation, Move better);

/// A rule of thumb for the opening: develop the minor pieces, or castle.
enum class OpeningPrinciple : std::uint8_t { Develop, Castle };

/// The principle that the move follows. None outside the opening.
std::optional<OpeningPrinciple> principleOf(const Position& position, Move move);

/// The principle that the better move follows and the played one does not. None outside the opening.
std::optional<OpeningPrinciple> neglectedPrinciple(const Position& position, Move played, Move better);

} // namespace adoube

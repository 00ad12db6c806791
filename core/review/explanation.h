#pragma once

#include "rules/house_rules.h"
#include "search/score.h"

#include <span>
#include <vector>

namespace adoube {

/// An engine's evaluation of a position.
struct PositionEval {
    Score score;
    std::vector<Move> line; ///< The principal variation. It is empty if the game is over.
};

/// What is wrong with a move. The values from LetsWinSlip on are positional: they rest on the score alone. A
/// "condition" is a handicap in which the giver of odds must mate in a set way.
enum class Flaw : std::uint8_t {
    AllowsMate,
    MissesMate,
    Stalemates,
    FailsCondition, ///< The giver can no longer meet the condition.
    MissesWin,      ///< The receiver misses a forced win under a condition, which need not be a mate.
    LeavesEnPrise,
    AllowsFork,
    LosesExchange,
    LosesPiece, ///< One piece or pawn is lost, for nothing or for one of less value.
    LosesMaterial,
    MissesMaterial,
    LetsWinSlip,
    LetsAdvantageSlip,
    TurnsWorse,  ///< The opponent now stands better.
    GivesGround, ///< The score drops, and nothing more specific applies.
};

/// What is wrong with a move, in facts that hold on the board or along the engine's lines.
struct Explanation {
    Flaw flaw = Flaw::GivesGround;
    /// For AllowsMate and MissesMate, the number of moves to mate.
    int mateMoves = 0;
    Role piece = Role::Pawn;          ///< The piece that is left en prise, is lost, or makes the fork.
    std::optional<Role> compensation; ///< For LosesPiece, what is captured in return, if anything.
    /// This is the net material lost, in pawns. It is set only for the flaws LeavesEnPrise to LosesMaterial.
    int pawnsLost = 0;

    /// In shatranj the pieces have other names, and a "mate" is any forced win.
    Ruleset ruleset = Ruleset::Chess;
};

/// Finds what is wrong with `move`, assuming that something is. `before` evaluates `position`, and `after`
/// the position after the move. `rules` are those in force before the move.
Explanation explain(const Position& position, Move move, const PositionEval& before,
                    const PositionEval& after, const HouseRules& rules = {});

/// A rule of thumb for the opening: develop the minor pieces, or castle.
enum class OpeningPrinciple : std::uint8_t { Develop, Castle };

/// The principle that the better move follows and the played one does not. None outside the opening.
std::optional<OpeningPrinciple> neglectedPrinciple(const Position& position, Move played, Move better);

} // namespace adoube

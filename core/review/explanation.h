#pragma once

#include "rules/house_rules.h"
#include "search/score.h"

#include <span>
#include <vector>

namespace adoube {

/// What an engine makes of a position.
struct PositionEval {
    Score score;
    std::vector<Move> line; ///< empty if the game is over
};

enum class Flaw : std::uint8_t {
    AllowsMate,
    MissesMate,
    Stalemates,
    FailsCondition,
    MissesWin, ///< under a condition, where the receiver's win need be no mate
    LeavesEnPrise,
    AllowsFork,
    LosesExchange,
    LosesMan,
    LosesMaterial,
    MissesMaterial,
    LetsWinSlip,
    LetsAdvantageSlip,
    TurnsWorse,
    GivesGround,
};

/// What is wrong with a move, in facts that hold on the board or along the engine's lines.
struct Explanation {
    Flaw flaw = Flaw::GivesGround;
    int mateMoves = 0;
    Role man = Role::Pawn;       ///< who is left en prise, lost, or forks
    std::optional<Role> payment; ///< what a lost man fetches
    int pawnsLost = 0;           ///< in worth, if the better move loses less
};

/// The appraisals are of the positions before and after the move, and the rules are those before it.
Explanation explain(const Position& position, Move move, const PositionEval& before,
                    const PositionEval& after, const HouseRules& rules = {});

enum class Precept : std::uint8_t { Develop, Castle };

/// The old rule for the opening that the better move follows and the played one does not.
std::optional<Precept> neglectedPrecept(const Position& position, Move played, Move better);

} // namespace adoube

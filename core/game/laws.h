#pragma once

#include "game/game.h"
#include "rules/house_rules.h"

/// The rules that the players of one game have agreed on, apart from its starting position. They are all
/// stored in the game's tags.
namespace adoube {

/// The set of laws that a game follows. Modern is today's chess. Club is the laws of the nineteenth-century
/// clubs, with touch-move penalties and a Demand in place of the fifty-move rule.
enum class LawCode : std::uint8_t { Modern, Club };

/// The rules agreed for one game. The default is ordinary modern chess.
struct Laws {
    LawCode code = LawCode::Modern;
    PromotionLaw promotion = PromotionLaw::AnyPiece;
    /// This is a way in which one side has undertaken to mate, such as with one marked ("capped") pawn. Its
    /// marked square refers to the starting position.
    std::optional<Condition> condition;

    bool operator==(const Laws&) const = default;
};

/// Reads the laws from the game's tags. A condition is ignored if its capped piece is not on the stated
/// square at the start. Shatranj has no such laws.
Laws lawsOf(const Game& game);
void setLaws(Game& game, const Laws& laws);

/// The extra rules in force at a node, with the capped piece followed to its square there.
HouseRules houseRulesAt(const Game& game, NodeId id);

/// The name used in the AdoubeCondition tag and in the settings, for example "capped-pawn".
std::string_view conditionName(ConditionKind kind);
std::optional<ConditionKind> parseConditionName(std::string_view name);

/// Under the club laws, the side with less material may demand that the opponent give mate within fifty
/// moves. If no mate comes in time, the game is drawn.
struct Demand {
    static constexpr int moves = 50;

    Color by = Color::White;
    int ply = 0; ///< The length of the main line, in plies, when the demand was made.

    /// The number of moves that each side has left at that node. None if the node comes before the demand.
    std::optional<int> movesLeft(const Game& game, NodeId id) const;
};

std::optional<Demand> demandOf(const Game& game);
/// Stores the demand in the game's tags. None removes it.
void setDemand(Game& game, const std::optional<Demand>& demand);

} // namespace adoube

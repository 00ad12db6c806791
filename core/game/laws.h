#pragma once

#include "game/game.h"
#include "rules/house_rules.h"

/// What the players of one game have agreed beyond its start. It all lives in the game's tags.
namespace adoube {

enum class LawCode : std::uint8_t { Modern, Club };

struct Laws {
    LawCode code = LawCode::Modern;
    PromotionLaw promotion = PromotionLaw::AnyPiece;
    std::optional<Condition> condition; ///< as it stands at the start

    bool operator==(const Laws&) const = default;
};

/// A condition whose capped man is not on his square does not count.
Laws lawsOf(const Game& game);
void setLaws(Game& game, const Laws& laws);

/// With the capped man followed to that node.
HouseRules houseRulesAt(const Game& game, NodeId id);

/// As our tag and the settings spell it: "capped-pawn".
std::string_view conditionName(ConditionKind kind);
std::optional<ConditionKind> parseConditionName(std::string_view name);

/// The weaker side's call for mate within fifty moves, which the club laws allow.
struct Demand {
    static constexpr int moves = 50;

    Color by = Color::White;
    int ply = 0; ///< the length of the main line when it was made

    /// For each side, at that node. None before the demand.
    std::optional<int> movesLeft(const Game& game, NodeId id) const;
};

std::optional<Demand> demandOf(const Game& game);
void setDemand(Game& game, const std::optional<Demand>& demand);

} // namespace adoube

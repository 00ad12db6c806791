#pragma once

#include "rules/position.h"

namespace adoube {

enum class ConditionKind : std::uint8_t { CappedPawn, CappedKnight, MateOnSquare };

inline constexpr auto allConditions = firstValuesOf<ConditionKind, 3>();

/// How the giver has undertaken to mate. Any other end of the game is his loss.
struct Condition {
    ConditionKind kind = ConditionKind::CappedPawn;
    Color giver = Color::White;
    Bitboard mark; ///< the named square, or that of the capped man while he lives

    bool isCapped() const { return kind != ConditionKind::MateOnSquare; }
    /// The receiver must be mated.
    bool isMetBy(const Position& mated) const;

    bool operator==(const Condition&) const = default;
};

enum class PromotionLaw : std::uint8_t { AnyPiece, LostPiece };

/// What a game adds to the rules of chess, as it stands at one position.
struct HouseRules {
    std::optional<Condition> condition;
    PromotionLaw promotion = PromotionLaw::AnyPiece;

    bool any() const { return condition || promotion != PromotionLaw::AnyPiece; }
    bool hasLostCap() const { return condition && condition->mark.empty(); }
    /// Follows the capped man.
    HouseRules after(const Position& before, Move move) const;
    bool permits(const Position& position, Move legal) const;
    MoveList permitted(const Position& position, const MoveList& legal) const;
    MoveList permittedMoves(const Position& position) const;
    /// In a position where no move is permitted. None for a draw.
    std::optional<Color> winnerAtStandstill(const Position& position) const;

    bool operator==(const HouseRules&) const = default;
};

} // namespace adoube

#pragma once

#include "rules/position.h"

namespace adoube {

/// The kinds of Condition. A "capped" piece is one that is marked before the game and must give the mate; a
/// capped pawn may not promote. With MateOnSquare the enemy king must be mated on a chosen square.
enum class ConditionKind : std::uint8_t { CappedPawn, CappedKnight, MateOnSquare };

inline constexpr auto allConditions = firstValuesOf<ConditionKind, 3>();

/// A handicap under which the stronger player, the giver, must mate in a particular way. Any other mate, and
/// any draw, is a loss for the giver.
struct Condition {
    ConditionKind kind = ConditionKind::CappedPawn;
    Color giver = Color::White;
    /// The square on which the king must be mated, or the current square of the capped piece. It is empty
    /// once that piece has been captured.
    Bitboard mark;

    bool isCapped() const { return kind != ConditionKind::MateOnSquare; }
    /// Whether the mate fulfils the condition. In `mated`, the giver's opponent must be checkmated.
    bool isMetBy(const Position& mated) const;

    bool operator==(const Condition&) const = default;
};

/// What a pawn may promote to. LostPiece is the old rule that allows only a piece of which the player has
/// fewer than in a full set.
enum class PromotionLaw : std::uint8_t { AnyPiece, LostPiece };

/// The extra rules in force at one position of a game. The arbiter and the search both use them. By default
/// there are none.
struct HouseRules {
    std::optional<Condition> condition;
    PromotionLaw promotion = PromotionLaw::AnyPiece;

    /// Whether there is any extra rule.
    bool any() const { return condition || promotion != PromotionLaw::AnyPiece; }
    /// Whether the capped piece has been captured, which loses the game for the giver.
    bool hasLostCappedPiece() const { return condition && condition->mark.empty(); }
    /// The rules after `move` is played from `before`. Only the capped piece's square can change.
    HouseRules after(const Position& before, Move move) const;
    /// Whether these rules allow a move that is legal in ordinary chess. They only ever forbid promotions.
    bool permits(const Position& position, Move legal) const;
    /// Those of the `legal` moves that permits() accepts.
    MoveList permitted(const Position& position, const MoveList& legal) const;
    MoveList permittedMoves(const Position& position) const;
    /// The winner of a position in which no move is permitted, or none if it is a draw.
    std::optional<Color> winnerWithoutMoves(const Position& position) const;

    bool operator==(const HouseRules&) const = default;
};

} // namespace adoube

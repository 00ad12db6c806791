#pragma once

#include "game/game.h"

#include <optional>
#include <string_view>

namespace adoube {

/// The handicaps that a stronger player can give, roughly from the smallest to the largest. Unless the name
/// says otherwise, a single rook, knight or bishop is the queen's, and a pawn is the f-pawn.
enum class OddsKind : std::uint8_t {
    Draw, ///< A draw counts as a win for the receiver.
    Move, ///< The receiver moves first.
    TwoMoves,
    PawnAndMove, ///< The giver has no f-pawn, and the receiver moves first.
    PawnAndTwo,  ///< The giver has no f-pawn, and the receiver begins with two moves.
    PawnAndThree,
    Exchange, ///< The giver has no queen's rook. The receiver's stands in place of the queen's knight.
    Knight,   ///< The giver has no queen's knight.
    KingsKnight,
    Bishop,
    QueenForRook, ///< The giver has no queen, and the receiver no queen's rook.
    Rook,
    QueenForKnight,
    RookAndPawn,
    TwoKnights,
    RookAndKnight,
    Queen,
    TwoRooks,
    Custom, ///< The players choose which pieces to remove.
};

/// Every kind of odds except Custom, in order.
inline constexpr auto allStandardOdds = firstValuesOf<OddsKind, indexOf(OddsKind::TwoRooks) + 1>();

/// The handicap of one game. The giver is the stronger player, and the receiver is the weaker one.
struct Odds {
    OddsKind kind = OddsKind::Draw;
    Color giver = Color::White;
    /// The number of moves that the receiver makes before the giver's first. In old games it may differ from
    /// the usual number for `kind`.
    int headStart = 0;
    Bitboard chosenPieces; ///< For custom odds, the squares of either side that are left empty.

    Color receiver() const { return opposite(giver); }
    bool operator==(const Odds&) const = default;
};

/// Odds of this kind with their usual head start. Unless `giver` is given, Black gives the odds that have a
/// head start and White gives the others.
Odds oddsOf(OddsKind kind, std::optional<Color> giver = std::nullopt);

/// Odds that remove the pieces on the given squares of the standard start. Kings and empty squares are
/// ignored, and White moves first.
Odds customOdds(Color giver, Bitboard pieces);

/// The name used on the command line and in the AdoubeOdds tag, for example "pawn-and-move".
std::string_view oddsName(OddsKind kind);
std::optional<OddsKind> parseOddsName(std::string_view name);

/// The starting position at these odds, before any move of the head start.
Position startOf(const Odds& odds);

/// A game with no moves that starts at these odds and records them in its tags.
Game gameAt(const Odds& odds);

/// The odds that the AdoubeOdds tag names, even if the board was not set up for them. None without a valid
/// tag.
std::optional<Odds> agreedOdds(const Game& game);

/// The odds at which a game was played, from the AdoubeOdds tag if the start matches it, or else from the
/// start and the opening passes. None if no odds are recognised.
std::optional<Odds> recogniseOdds(const Game& game);

/// The four ranks on `color`'s side. The receiver's pieces may not leave them during a head start of several
/// moves.
constexpr Bitboard ownHalf(Color color) {
    constexpr Bitboard whiteHalf{0xffffffffULL};
    return color == Color::White ? whiteHalf : ~whiteHalf;
}

} // namespace adoube

#pragma once

#include "game/game.h"

#include <optional>
#include <string_view>

namespace adoube {

/// The rungs of the ladder, roughly from the smallest handicap up.
enum class OddsKind : std::uint8_t {
    Draw,
    Move,
    TwoMoves,
    PawnAndMove,
    PawnAndTwo,
    PawnAndThree,
    Exchange,
    Knight,
    KingsKnight,
    Bishop,
    QueenForRook,
    Rook,
    QueenForKnight,
    RookAndPawn,
    TwoKnights,
    RookAndKnight,
    Queen,
    TwoRooks,
    Custom, ///< no rung: men of the players' own choice
};

inline constexpr auto oddsLadder = firstValuesOf<OddsKind, indexOf(OddsKind::TwoRooks) + 1>();

struct Odds {
    OddsKind kind = OddsKind::Draw;
    Color giver = Color::White;
    /// The moves that the receiver makes before the giver's first. Old games vary it with any material.
    int headStart = 0;
    Bitboard chosenPieces; ///< the squares that custom odds leave empty, on either side

    Color receiver() const { return opposite(giver); }
    bool operator==(const Odds&) const = default;
};

/// The rung with its customary head start, and its customary giver unless one is named.
Odds oddsOf(OddsKind kind, std::optional<Color> giver = std::nullopt);

/// White begins. Kings, and squares that are empty anyway, are passed over.
Odds customOdds(Color giver, Bitboard pieces);

/// As the command line and our tag spell it: "pawn-and-move".
std::string_view oddsName(OddsKind kind);
std::optional<OddsKind> parseOddsName(std::string_view name);

Position startOf(const Odds& odds);

/// An empty game at these odds, with tags that say so.
Game gameAt(const Odds& odds);

/// Those that our tag names, even if the board was not set for them.
std::optional<Odds> agreedOdds(const Game& game);

/// The odds at which a game was played, from our tag or else from its start and opening passes.
std::optional<Odds> recogniseOdds(const Game& game);

/// The ranks that the receiver's men may not leave during a head start of several moves.
constexpr Bitboard ownHalf(Color color) {
    constexpr Bitboard whiteHalf{0xffffffffULL};
    return color == Color::White ? whiteHalf : ~whiteHalf;
}

} // namespace adoube

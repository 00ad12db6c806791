#pragma once

#include "motifs/line_tactics.h"

#include <string>
#include <string_view>

namespace adoube {

/// Why a move is an error. The first values are those of Motif, in the same order.
enum class Cause : std::uint8_t {
    Mate,
    BackRankMate,
    LoosePiece,
    Underdefended,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    OverloadedDefender,
    RemovedDefender,
    DoubleAttack,
    WeakPoint,
    MateThreat,
    Promotion,
    Exchange,   ///< A rook is lost for a knight or a bishop.
    BadCapture, ///< The move captures, and costs more than it takes.
    Recapture,  ///< The move fails to take back.
    Intermezzo, ///< The move captures at once, where another should have come first.
    Stalemate,
    Condition, ///< The giver of odds can no longer mate in the agreed way, or the receiver misses a way to
               ///< prevent it.
    PerpetualCheck,
    KingAttack,
    KingShelter, ///< A king loses pawns that stood in front of it.
    Castling,    ///< A king loses the right to castle, or fails to use it.
    PassedPawn,
    WeakPawn, ///< A pawn becomes isolated or doubled.
    Trade,
    Development,
    Tempo,        ///< A piece is attacked and has to move.
    Invasion,     ///< A piece reaches a safe square in the enemy's half.
    ActivePiece,  ///< A piece gains scope, or in an ending a king comes nearer to the centre.
    PassivePiece, ///< A piece is left with few safe moves.
    Centre,       ///< A pawn advances in the centre.
    PawnBreak,    ///< A pawn advances to attack a pawn.
    WonEnding,    ///< A won ending is thrown away.
    DrawnEnding,  ///< An ending that could be held is thrown away.
    Material,     ///< Material is won by no motif that has a name.
    Unknown,
};

inline constexpr auto allCauses = firstValuesOf<Cause, indexOf(Cause::Unknown) + 1>();

constexpr Cause causeOf(Motif motif) {
    return static_cast<Cause>(motif);
}
static_assert(causeOf(Motif::Promotion) == Cause::Promotion);

/// Whether the cause names a reason, and not just the outcome of a line.
constexpr bool isSpecific(Cause cause) {
    return cause < Cause::Material;
}

/// Whether an error lets the opponent do something, or passes up a chance to do it oneself.
enum class Lapse : std::uint8_t { Allowed, Missed };

/// What reports count errors by.
struct ErrorKind {
    Cause cause = Cause::Unknown;
    Lapse lapse = Lapse::Allowed;

    auto operator<=>(const ErrorKind&) const = default;
};

/// The code that reviews store and reports print, such as "fork" or "missed-fork".
std::string codeOf(ErrorKind kind);
/// None if the code is not one of this release.
std::optional<ErrorKind> parseErrorKind(std::string_view code);

} // namespace adoube

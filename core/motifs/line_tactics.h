#pragma once

#include "motifs/line.h"

#include <optional>

namespace adoube {

/// The ways in which a line wins. Each comment says what Tactic::agent and Tactic::targets are.
enum class Motif : std::uint8_t {
    Mate,               ///< The mating piece, and the king.
    BackRankMate,       ///< The same, where the king is shut in on its first rank by its own pieces.
    LoosePiece,         ///< The capturer, and a piece that has no defender.
    Underdefended,      ///< The capturer, and a piece whose defenders cannot make up for its loss.
    Fork,               ///< The forking piece, and the pieces that it attacks.
    Pin,                ///< The pinning piece, and then the pinned one and the one behind that.
    Skewer,             ///< The attacker, and then the piece in front and the one behind.
    DiscoveredAttack,   ///< The piece that is uncovered, and the one that it attacks.
    TrappedPiece,       ///< The capturer, and a piece that has no safe move.
    OverloadedDefender, ///< The defender, and then the square to which it is drawn and the piece that it
                        ///< leaves.
    RemovedDefender,    ///< The defender that is captured or driven off, and the piece that it defended.
    DoubleAttack,       ///< The piece that moved, and two that are then under attack from different pieces.
    WeakPoint,          ///< The piece that moved, and one that is then attacked and soon falls.
    MateThreat,         ///< The piece that would mate, on the square where it would, and the king.
    Promotion,          ///< The pawn, on the square where it promotes.
};

/// One occurrence of a motif in a line.
struct Tactic {
    Motif motif = Motif::Mate;
    /// The ply that makes the point. For a capture or the removal of a defender, the pieces are given where
    /// they stand before it. Otherwise they are given where they stand after it.
    std::size_t ply = 0;
    PlacedPiece agent;
    std::vector<PlacedPiece> targets;
};

/// How the side that moves first mates at the end of the line, or wins the material that it has won there.
/// None if it does neither, or if no motif fits.
std::optional<Tactic> tacticOf(const Line& line);

} // namespace adoube

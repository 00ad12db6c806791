#pragma once

#include "rules/board.h"

#include <string>
#include <string_view>

namespace adoube {

/// A balance of material to search for, such as rook and bishop against rook. Either colour may have either
/// force.
struct Material {
    /// How many pieces of each kind the two sides have, without kings.
    std::array<ByRole<int>, 2> forces;
    bool countsPawns = false; ///< If it is false, the sides may have any number of pawns.

    /// Returns the material on a board, with any number of pawns allowed.
    static Material of(const Board& board);

    /// Returns the number of pieces in both forces, other than kings and pawns.
    int nonPawnCount() const;
    /// Whether the board has exactly this material, with the colours either way round.
    bool matches(const Board& board) const;

    bool operator==(const Material&) const = default;
};

/// Reads text such as "RB v R", "R+B vs R", "2N-P" or "KRPvKR", or returns none if it is malformed. Pawns are
/// counted only if the text names a pawn or a king.
std::optional<Material> parseMaterial(std::string_view text);
/// Writes material in a form that parseMaterial() reads, such as "RB v R" or "KRP v KR".
std::string toText(const Material& material);

} // namespace adoube

#pragma once

#include "rules/board.h"

#include <string>
#include <string_view>

namespace adoube {

/// One force against another, whichever colour has which.
struct Material {
    std::array<ByRole<int>, 2> forces;
    bool countsPawns = false;

    static Material of(const Board& board);

    /// All but kings and pawns.
    int pieceCount() const;
    bool standsOn(const Board& board) const;

    bool operator==(const Material&) const = default;
};

/// "RB v R", "R+B vs R", "2N-P", "KRPvKR". Pawns may be any in number, unless the text names one, or a king.
std::optional<Material> parseMaterial(std::string_view text);
std::string toText(const Material& material);

} // namespace adoube

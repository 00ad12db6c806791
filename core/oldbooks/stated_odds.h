#pragma once

#include "game/odds.h"
#include "oldbooks/score.h"

#include <span>

namespace adoube::books {

struct StatedOdds {
    std::optional<Game> game; ///< without moves
    int headStart = 0;
    std::optional<TextSpan> mention; ///< a caption that speaks of odds, understood or not
};

/// "Remove White's Q. R.", "at odds of Knight", "gives his Queen's Rook", "Pawn and two moves".
StatedOdds oddsIn(std::string_view text, std::span<const TextSpan> captions, bool swapsColors);

} // namespace adoube::books

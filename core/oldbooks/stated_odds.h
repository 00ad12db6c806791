#pragma once

#include "game/odds.h"
#include "oldbooks/score.h"

#include <span>

namespace adoube::oldbooks {

/// The odds (the handicap) that a game's heading states.
struct StatedOdds {
    /// A game without moves that starts at those odds, or none if no odds were understood.
    std::optional<Game> game;
    int headStart = 0;               ///< How many moves White makes before Black's first, or 0 if not stated.
    std::optional<TextSpan> mention; ///< The last caption with a word such as "odds" or "remove". It is
                                     ///< reported if no odds were understood.
};

/// Reads odds such as "Remove White's Q. R.", "at odds of Knight", "gives his Queen's Rook" or "Pawn and two
/// moves" from the captions, which are the short paragraphs of a heading. `swapsColors` says that the book's
/// Black is the game's White.
StatedOdds oddsIn(std::string_view text, std::span<const TextSpan> captions, bool swapsColors);

} // namespace adoube::oldbooks

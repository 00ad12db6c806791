#pragma once

#include "oldbooks/score.h"

namespace adoube::books {

/// What the text before a score's first move says of the game.
struct Heading {
    Game game;         ///< with its start and tags, and no moves
    std::string notes; ///< whatever did not become a tag
    int headStart = 0; ///< the first player's moves before the second's first, at odds
    bool statesStart = false;
    bool followsDiagram = false;
    /// Some old books let Black move first. He then becomes White, which changes no move's name.
    bool swapsColors = false;
    std::optional<TextSpan> unclearOdds;
};

/// Where the heading begins, in the text that lies between one score and the next.
std::size_t headingBegin(std::string_view text, TextSpan between);

/// Reads the text up to `end`. `blank` serves if it states no start.
Heading headingOf(std::string_view text, std::size_t end, const Game& blank);

/// "GAME IV.", "No. 17", "# First Party".
bool isGameTitle(std::string_view written);

/// The "12" of "Moves 1-8 as in Game No. 12"; empty if the line says no such thing.
std::string gameReferredTo(std::string_view line);

/// The FEN that a line holds, bare, after a label or in a tag; empty if there is none.
std::string fenIn(std::string_view line);

} // namespace adoube::books

#pragma once

#include "pgn/problem.h"

#include <string_view>
#include <vector>

namespace adoube {

/// The kind of text that a game was read from.
enum class GameForm : std::uint8_t {
    Score,        ///< Ordinary PGN, or moves in algebraic notation without tags.
    PositionLine, ///< A line of FEN or EPD.
    Descriptive,  ///< A game in descriptive notation, which core/oldbooks reads.
    /// No moves could be read, because of a bad FEN, a FEN without kings, an unsupported variant, or one
    /// of the limits in limits.h.
    Unplayable,
};

/// A game as far as it could be read, with the problems found in its text.
struct ParsedGame {
    Game game;
    std::vector<PgnProblem> problems;
    GameForm form = GameForm::Score;
};

/// Reads the text of one game as far as it can, and reports errors in `problems`. `origin` is where the text
/// begins in its file, and is used for the problems' places. If the text has no FEN, the game takes its
/// starting position and tags from `blank`. Those tags replace any of the same name in the text.
ParsedGame parseGame(std::string_view utf8, TextPlace origin = {}, const Game& blank = Game());

} // namespace adoube

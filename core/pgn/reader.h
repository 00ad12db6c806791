#pragma once

#include "pgn/problem.h"

#include <string_view>
#include <vector>

namespace adoube {

enum class GameForm : std::uint8_t {
    Score,
    PositionLine, ///< a line of FEN or EPD
    Descriptive,  ///< a score from a book, which core/books reads
    Unplayable,   ///< no moves could be read: a bad FEN, a diagram without kings, another variant, or past a
                  ///< limit
};

struct ParsedGame {
    Game game;
    std::vector<PgnProblem> problems;
    GameForm form = GameForm::Score;
};

/// Reads one game, as far as it can be read. `origin` is where the text stands in its file, and `blank`
/// gives the start and tags of a score that states no start of its own.
ParsedGame parseGame(std::string_view utf8, TextPlace origin = {}, const Game& blank = Game());

} // namespace adoube

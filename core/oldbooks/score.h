#pragma once

#include "pgn/problem.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace adoube {

/// Byte offsets into a score's UTF-8 text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

enum class DoubtKind : std::uint8_t {
    SeveralReadings, ///< the rest of the game is legal after each of the options
    Misprint,        ///< the game cannot be played as printed, and the options repair it
    Suspect,         ///< read as printed, but another move here would also repair a misprint elsewhere
    WrongNumber,     ///< the move is legal, but its number is out of order
    Missing,         ///< the text has no move here, and the options fill the gap
    Unreadable,      ///< no repair lets the game go on, so it stops before this ply
    UnknownStart,    ///< the score begins at a diagram or in mid-game, so it has no moves
    UnclearOdds,     ///< the heading speaks of odds that could not be made out
    LeftOver,        ///< more moves follow, which do not join the game
};

struct DoubtOption {
    Move move;
    std::string phrase; ///< as it should have been printed
    std::string san;
};

struct Doubt {
    DoubtKind kind = DoubtKind::SeveralReadings;
    int ply = 0; ///< an index into Game::mainLine(); its size, if the game stops short of the doubt
    TextSpan span;
    TextPlace place;
    std::string printed;
    /// Best first. Unless the doubt is settled or Unreadable, the game has the first. The last three kinds
    /// have none.
    std::vector<DoubtOption> options;
    bool isSettled = false;
};

/// The user's choice of move, by ply. One that answers no doubt, or is no longer legal, is ignored.
using Decisions = std::map<int, Move>;

struct ScoreReading {
    Game game;
    std::vector<TextSpan> phrases; ///< one for each ply of the main line; empty where nothing is printed
    std::vector<Doubt> doubts;     ///< in the order of their plies
};

/// Reads one game in descriptive notation, with its heading and notes. `origin` is where the text stands in
/// its file, and `blank` gives the start and tags of a score that states no start of its own. Its main line
/// supplies the first moves of a score that begins later.
ScoreReading readScore(std::string_view utf8, TextPlace origin = {}, const Game& blank = Game(),
                       const Decisions& decisions = {});

/// What a doubt is reported as, while it is not settled. `game` is that of the same reading.
PgnProblem problemOf(const Doubt& doubt, const Game& game);

} // namespace adoube

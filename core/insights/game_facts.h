#pragma once

#include "game/game_date.h"
#include "learning/career.h"
#include "openings/openings.h"
#include "review/review_notes.h"

namespace adoube {

/// A time control's class, by the time for forty moves: under 3, 8 and 25 minutes, more, or no clock.
enum class Speed : std::uint8_t { Bullet, Blitz, Rapid, Classical, Untimed };

/// The time that a player has left at the start of a move.
enum class ClockLeft : std::uint8_t { OverTwoMinutes, UnderTwoMinutes, UnderThirtySeconds };

inline constexpr auto allSpeeds = firstValuesOf<Speed, 5>();
inline constexpr auto allClockLefts = firstValuesOf<ClockLeft, 3>();

/// Some of one player's moves in one game.
struct MoveSample {
    int moves = 0;
    int errors = 0; ///< The mistakes and blunders among them.
    double accuracy = 0;
    std::uint32_t firstPly = 0; ///< The plies of the game before the first of them.
};

/// A mistake or a blunder.
struct ErrorFact {
    std::uint32_t ply = 0; ///< The plies of the game before it.
    ErrorKind kind;
    GamePhase phase = GamePhase::Opening;
    Move better;
    double loss = 0; ///< The percentage points of winning chance that it cost.
};

/// How one player did in one game, apart from the errors. It can be copied as bytes.
struct GameFigures {
    Color color = Color::White;
    std::optional<GameScore> score; ///< None if the game is unfinished.
    bool lostOnTime = false;
    Speed speed = Speed::Untimed;
    GameDate date;
    std::optional<Elo> rating;
    OpeningNumber opening = OpeningNumber::None;
    MoveSample all;
    ByPhase<MoveSample> byPhase;
    EnumArray<ClockLeft, MoveSample, allClockLefts.size()> byClock;
    /// The first ply at which the player had over two chances in three and a lead of more than a pawn, and
    /// the same for the opponent.
    std::optional<std::uint32_t> winningPly;
    std::optional<std::uint32_t> losingPly;
};

/// All that a report needs to know of one player's game.
struct GameFacts {
    std::size_t game = 0; ///< The game's number in its file, from 0.
    GameFigures figures;
    std::vector<ErrorFact> errors;
};

/// Gathers the facts from the game's tags, clocks and stored review. Without a review, it has only those that
/// need none.
GameFacts factsOf(const Game& game, Color player);

} // namespace adoube

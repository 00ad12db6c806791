#pragma once

#include "game/game.h"

#include <random>

/// The club law on games begun with pieces on the wrong squares, or with odds that the giver forgot to take
/// off the board. These functions detect, correct and deliberately make such mistakes.
namespace adoube {

/// Returns a game with the same tags, no moves, and the start that the players meant. Returns none for
/// Chess960, or if the start is already right or is not the standard set of pieces in some order behind their
/// pawns.
std::optional<Game> withCorrectStart(const Game& game);

/// Whether a wrong start would still annul the game. It does until each side has made four moves.
bool canStillCorrectStart(const Game& game);

/// A game with the same tags, no moves, and a mistake in its start: the odds are left on the board or,
/// without odds, a random pair of neighbouring pieces is swapped. None if the start allows no such mistake.
std::optional<Game> withWrongStart(const Game& game, std::mt19937& random);

/// The queens that have changed places with their kings. Empty unless all 32 pieces are on their starting
/// ranks.
Bitboard queensOffTheirColour(const Board& board);

} // namespace adoube

#pragma once

#include "game/game.h"

#include <random>

namespace adoube {

/// An endgame drill in which White must mate a bare king with these pieces, within fifty moves.
enum class Drill : std::uint8_t { Queen, Rook, TwoBishops, BishopAndKnight };

inline constexpr auto allDrills = firstValuesOf<Drill, indexOf(Drill::BishopAndKnight) + 1>();

inline constexpr int drillMoves = 50;

/// The drill's identifier in the AdoubeDrill tag and in stored progress, such as "two-bishops".
std::string_view drillName(Drill drill);

/// A new game tagged as this drill. Its position is random, with the black king in the centre and White's
/// pieces on the first two ranks.
Game drillGame(Drill drill, std::mt19937& random);

void markAsDrill(Game& game, Drill drill);
/// The drill in the game's tag, if any.
std::optional<Drill> drillOf(const Game& game);
/// Returns how many of White's fifty moves are left at the end of the main line, going by the halfmove clock.
int drillMovesLeft(const Game& game);

} // namespace adoube

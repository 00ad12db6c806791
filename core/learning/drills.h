#pragma once

#include "game/game.h"

#include <random>

namespace adoube {

/// White must mate a bare king with these men, within fifty moves.
enum class Drill : std::uint8_t { Queen, Rook, TwoBishops, BishopAndKnight };

inline constexpr auto allDrills = firstValuesOf<Drill, indexOf(Drill::BishopAndKnight) + 1>();

inline constexpr int drillMoves = 50;

/// As our tag and the settings spell it: "two-bishops".
std::string_view drillName(Drill drill);

/// From a position drawn by lot, with the black king in the centre and no white man near him.
Game drillGame(Drill drill, std::mt19937& random);

void markAsDrill(Game& game, Drill drill);
std::optional<Drill> drillOf(const Game& game);
/// Of White's fifty, at the end of the main line.
int drillMovesLeft(const Game& game);

} // namespace adoube

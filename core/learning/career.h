#pragma once

#include "learning/fair_odds.h"

namespace adoube {

/// Its number is the half points that it is worth.
enum class GameScore : std::uint8_t { Loss, Draw, Win };

GameScore scoreFor(Color side, Result result);

/// A step of the ladder against the full strength: from the queen, through the measured odds, to none.
enum class Rung : std::uint8_t {};

inline constexpr int rungCount = static_cast<int>(measuredOdds.size()) + 1;

std::optional<OddsKind> oddsAt(Rung rung);
/// An empty game that says it is one of the ladder's. The engine has the giver's customary colour, or Black.
Game ladderGame(Rung rung);
std::optional<Rung> rungOf(const Game& game);

/// A take-back or a hint keeps a game out of the career.
void markAsAided(Game& game);
bool isAided(const Game& game);

/// A finished game against the built-in engine.
struct CareerGame {
    std::string date; ///< as in PGN
    GameScore score = GameScore::Draw;
    Elo opposition{}; ///< the rating that would have made it a level game, odds and all
    std::optional<Rung> rung;

    bool operator==(const CareerGame&) const = default;
};

/// None if it was aided or never begun, or if its start or its terms have no measured worth.
std::optional<CareerGame> careerGameOf(const Game& game, Color person, Elo opponent);

/// Up one after a win, and down one after a loss.
Rung nextRung(std::span<const CareerGame> career);
/// Elo's method, with long steps at first. None before the first game.
std::optional<Elo> estimatedRating(std::span<const CareerGame> career);

} // namespace adoube

#pragma once

#include "rules/expected.h"
#include "search/human/situation.h"

#include <QStringList>

namespace adoube::trainer {

/// The main line of a game, with the players' ratings. An unknown rating is 0.
struct RatedGame {
    Position start;
    std::vector<Move> moves;
    ByColor<Elo> ratings;
    /// This is the game's place in its file, from 0.
    std::size_t number = 0;

    /// Every tenth game of a file is held out: it judges the policy network, and is never trained on.
    bool isHeldOut() const { return number % 10 == 9; }
};

/// Reads every `stride`th game of a file. The error is a message for the user.
Expected<std::vector<RatedGame>, QString> readGames(const QString& path, std::size_t stride = 1);

/// A move that a rated player made in a game. It is one training example for the policy network.
struct Choice {
    const RatedGame* game = nullptr;
    /// This counts the plies before the move.
    std::size_t ply = 0;

    Move move() const { return game->moves[ply]; }
    /// Returns the rating of the player who made the move.
    Elo rating() const {
        return game->ratings[ply % 2 == 0 ? game->start.turn() : opposite(game->start.turn())];
    }
    History history() const;
    policy::Situation situation() const;
};

/// Predictions are judged only on the moves after these plies, as is usual in the literature.
inline constexpr std::size_t openingPlies = 10;

/// Returns the moves of rated players, from ply `firstPly` on. They point into `games`.
std::vector<Choice> choicesIn(std::span<const RatedGame> games, std::size_t firstPly = 0);

} // namespace adoube::trainer

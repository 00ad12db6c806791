#pragma once

#include "chaturanga/game.h"

#include <random>

namespace adoube::test {

/// Plays random turns until the game is over. Captures are liked, so that kings fall and games are short.
inline chaturanga::Game randomFourHandedGame(std::mt19937& random, chaturanga::Game game = {}) {
    while (!game.outcome()) {
        const std::vector<chaturanga::Move> moves = game.lastPosition().legalMoves(game.nextThrow());
        chaturanga::Turn turn{game.nextThrow()};
        for (int tries = 0; tries < 2 && !moves.empty() &&
                            !(turn.move && game.lastPosition().board().pieceAt(turn.move->to));
             ++tries)
            turn.move = moves[random() % moves.size()];
        game.play(turn);
    }
    game.setOutcome(game.outcome());
    return game;
}

} // namespace adoube::test

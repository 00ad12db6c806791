// Plays each strength of the four-handed computer player against the one below, and the weakest against
// random moves. Usage: four_handed-benchmark GAMES [die]

#include "chaturanga/computer_player.h"
#include "notation/ascii.h"

#include <chrono>
#include <iostream>
#include <random>

namespace adoube::chaturanga {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    Milliseconds slowest{};
};

Turn randomTurn(const Game& game, std::mt19937& random) {
    const std::vector<Move> moves = game.lastPosition().legalMoves(game.nextThrow());
    return {game.nextThrow(), moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()])};
}

void playGame(Game game, Strength strength, Team team, std::mt19937& random, Tally& tally) {
    while (!game.outcome()) {
        const auto began = std::chrono::steady_clock::now();
        const auto seed = static_cast<std::uint32_t>(random());
        if (teamOf(game.lastPosition().turn()) == team)
            game.play(chooseTurn(game, strength, seed));
        else if (strength == Strength::Easy)
            game.play(randomTurn(game, random));
        else
            game.play(chooseTurn(game, static_cast<Strength>(indexOf(strength) - 1), seed));
        tally.slowest = std::max<Milliseconds>(tally.slowest, std::chrono::steady_clock::now() - began);
    }
    if (const auto winner = game.outcome()->winner)
        ++(winner == team ? tally.wins : tally.losses);
    else
        ++tally.draws;
}

} // namespace
} // namespace adoube::chaturanga

int main(int argc, char** argv) {
    using namespace adoube::chaturanga;
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const int games = argc > 1 ? adoube::ascii::parseNumber(arguments[1]).value_or(0) : 0;
    if (games < 1) {
        std::cerr << "Usage: four_handed-benchmark GAMES [die]\n";
        return 2;
    }
    constexpr adoube::EnumArray<Strength, const char*, 3> pairings{
        {"easy v random", "medium v easy", "strong v medium"}};
    for (const Strength strength : allStrengths) {
        Tally tally;
        for (int number = 0; number < games; ++number) {
            std::mt19937 random(static_cast<std::uint32_t>(number));
            Game game;
            if (argc > 2)
                game.useDie(static_cast<std::uint32_t>(random()));
            playGame(game, strength, static_cast<Team>(number % 2), random, tally);
        }
        std::cout << pairings[strength] << ": +" << tally.wins << " =" << tally.draws << " -" << tally.losses
                  << ", " << (100.0 * tally.wins + 50.0 * tally.draws) / games << "%, slowest move "
                  << tally.slowest.count() << " ms\n"
                  << std::flush;
    }
}

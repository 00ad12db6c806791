#pragma once

#include "game/odds.h"
#include "pgn/writer.h"
#include "rules/legal_moves.h"

#include <QByteArray>

#include <random>

namespace adoube::test {

/// Few first moves are tried, so that the games transpose, and captures are liked, so that they reach
/// endings. One game in five is at odds.
inline std::vector<Game> randomCollection(unsigned seed, std::size_t count) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const std::array names{"Morphy, Paul", "Réti, Richard", "Löwenthal", "Anderssen", "Чигорин"};
    std::vector<Game> games;
    while (games.size() < count) {
        Game game = random() % 5 == 0
                        ? gameAt(oddsOf(oneOf(std::array{OddsKind::Knight, OddsKind::PawnAndMove})))
                        : Game();
        game.tags().set("Event", "Match " + std::to_string(games.size()));
        game.tags().set("Date", std::to_string(1850 + random() % 10) + ".??.??");
        game.tags().set("White", oneOf(names));
        game.tags().set("Black", oneOf(names));
        if (random() % 2 == 0)
            game.tags().set("WhiteElo", std::to_string(2000 + random() % 800));
        game.setResult(oneOf(firstValuesOf<Result, 4>()));
        NodeId id = NodeId::Root;
        for (std::size_t ply = 0, plies = random() % 160; ply < plies && hasLegalMove(game.position(id));
             ++ply) {
            const MoveList all = legalMoves(game.position(id));
            const MoveList captures = legalCapturesAndPromotions(game.position(id));
            const MoveList& choices = captures.empty() || random() % 2 == 0 ? all : captures;
            id = game.add(id, ply < 6 ? all[random() % 3 * 3 % all.size()] : oneOf(choices));
        }
        games.push_back(std::move(game));
    }
    return games;
}

inline QByteArray pgnOf(const std::vector<Game>& games) {
    std::string text;
    for (const Game& game : games)
        text += writeGame(game);
    return QByteArray::fromStdString(text);
}

} // namespace adoube::test

#include "trainer/choices.h"

#include "notation/ascii.h"
#include "storage/game_stream.h"

namespace adoube::trainer {

Expected<std::vector<RatedGame>, QString> readGames(const QString& path, std::size_t stride) {
    QFile input(path);
    if (openForReading(input))
        return QString("%1 cannot be read.").arg(path);
    GameStream stream(input);
    std::vector<RatedGame> games;
    for (std::size_t number = 0; const auto source = stream.next(); ++number) {
        if (number % stride != 0)
            continue;
        const Game game = parseSource(*source).game;
        const auto ratingOf = [&](const char* tag) {
            return Elo{ascii::parseNumber<std::uint16_t>(game.tags().value(tag)).value_or(0)};
        };
        RatedGame& rated = games.emplace_back(
            RatedGame{game.start(), {}, {{ratingOf("WhiteElo"), ratingOf("BlackElo")}}, number});
        for (const NodeId id : game.mainLine())
            rated.moves.push_back(game.move(id));
    }
    if (games.empty())
        return QString("%1 has no games.").arg(path);
    return games;
}

History Choice::history() const {
    History history(game->start);
    for (const Move move : std::span(game->moves).first(ply))
        history.play(move);
    return history;
}

policy::Situation Choice::situation() const {
    return policy::Situation::at(game->start, std::span(game->moves).first(ply), rating());
}

std::vector<Choice> choicesIn(std::span<const RatedGame> games, std::size_t firstPly) {
    std::vector<Choice> choices;
    for (const RatedGame& game : games) {
        for (std::size_t ply = firstPly; ply < game.moves.size(); ++ply) {
            const Choice choice{&game, ply};
            if (choice.rating() != Elo{0} && !choice.move().isPass() && !game.start.isShatranj())
                choices.push_back(choice);
        }
    }
    return choices;
}

} // namespace adoube::trainer

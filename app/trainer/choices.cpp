#include "trainer/choices.h"

#include "notation/ascii.h"
#include "storage/game_stream.h"

namespace adoube::trainer {
namespace {

void addChoices(std::vector<Choice>& choices, const Game& game) {
    policy::Situation situation{game.start()};
    for (const NodeId id : game.mainLine()) {
        const auto rating = ascii::parseNumber<std::uint16_t>(
            game.tags().value(situation.position.turn() == Color::White ? "WhiteElo" : "BlackElo"));
        situation.rating = Elo{rating.value_or(0)};
        if (rating > 0 && !game.move(id).isPass())
            choices.push_back(
                {situation, game.move(id), game.position(game.parent(game.parent(game.parent(id))))});
        situation = situation.after(game.move(id));
    }
}

} // namespace

Expected<std::vector<Choice>, QString> readChoices(const QString& path, DataSplit split, int stride) {
    QFile input(path);
    if (openForReading(input))
        return QString("%1 cannot be read.").arg(path);
    GameStream stream(input);
    std::vector<Choice> choices;
    for (int number = 0, taken = 0; const auto source = stream.next(); ++number) {
        if ((number % 10 == 9) == (split == DataSplit::Validation) && taken++ % stride == 0)
            addChoices(choices, parseSource(*source).game);
    }
    if (choices.empty())
        return QString("%1 has no games with ratings.").arg(path);
    return choices;
}

} // namespace adoube::trainer

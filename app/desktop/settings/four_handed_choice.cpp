#include "settings/four_handed_choice.h"

#include "text/four_handed_words.h"

#include <QDate>
#include <algorithm>

namespace adoube {

chaturanga::Game FourHandedChoice::makeGame(const QString& myName, std::uint32_t seed) const {
    const bool isAlone = std::ranges::count(seats, std::optional<chaturanga::Strength>()) == 1;
    chaturanga::Game game;
    game.tags.set("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    for (const chaturanga::Army army : chaturanga::allArmies) {
        if (seats[army])
            game.tags.set(playerTagOf(army),
                          "Adoube (" + FourHandedWords::seat(seats[army]).toStdString() + ')');
        else if (isAlone && !myName.isEmpty())
            game.tags.set(playerTagOf(army), myName.toStdString());
    }
    game.setSeats(seats);
    if (hasDie)
        game.useDie(seed);
    return game;
}

} // namespace adoube

#pragma once

#include <QCoreApplication>

class QButtonGroup;
class QFrame;

namespace adoube {

/// The kinds of new game, in the order of their chips.
enum class GameStart : std::uint8_t { Usual, AtOdds, Chess960, Given, Shatranj, FourHanded };

/// The first card of every new-game page, which chooses the kind of game.
struct GameStartCard {
    GameStartCard();

    /// The caller puts the frame in a layout. The frame owns the chips, whose ids are the values of
    /// GameStart.
    QFrame* frame;
    QButtonGroup* chips;

    Q_DECLARE_TR_FUNCTIONS(GameStartCard)
};

} // namespace adoube

#pragma once

#include "play/live_game.h"

#include <QByteArray>

namespace adoube {

/// All that it takes to go on with a game. A game that has ended is also kept in this form, with a default
/// pairing, until it is in My games.
struct UnfinishedGame {
    Game game;
    Pairing pairing;
    std::optional<ClockReadings> readings; ///< The time that each side has left. None in an untimed game.
};

/// Versioned JSON, described in docs/files.md.
QByteArray toJson(const UnfinishedGame& unfinished);
/// None if the text is damaged or of a later version, or if the game has no moves.
std::optional<UnfinishedGame> parseUnfinishedGame(const QByteArray& json);

} // namespace adoube

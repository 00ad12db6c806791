#pragma once

#include "play/live_game.h"

#include <QByteArray>

namespace adoube {

/// All that it takes to go on with a game.
struct UnfinishedGame {
    Game game;
    Pairing pairing;
    std::optional<ClockReadings> readings;
};

/// Versioned JSON, described in docs/files.md.
QByteArray toJson(const UnfinishedGame& unfinished);
/// None if the text is damaged, or of a later version.
std::optional<UnfinishedGame> parseUnfinishedGame(const QByteArray& json);

} // namespace adoube

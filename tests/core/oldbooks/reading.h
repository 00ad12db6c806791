#pragma once

#include "oldbooks/score.h"
#include "support/games.h"

namespace adoube::test {

inline ScoreReading readingOf(const QString& text, const Decisions& decisions = {}) {
    return readScore(text.toStdString(), {}, Game(), decisions);
}

inline QString optionsOf(const Doubt& doubt) {
    QStringList moves;
    for (const DoubtOption& option : doubt.options)
        moves << QString::fromStdString(option.san);
    return moves.join(' ');
}

inline QString tagOf(const Game& game, std::string_view name) {
    return QString::fromStdString(std::string(game.tags().value(name)));
}

inline QString commentAfter(const Game& game, std::size_t ply) {
    return QString::fromStdString(game.notes(game.mainLine().at(ply)).after);
}

} // namespace adoube::test

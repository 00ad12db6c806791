#pragma once

#include "search/score.h"

#include <QLocale>

namespace adoube {

/// "+0.35", or "#3" and "−#3" for mates, from White's side.
inline QString scoreText(const Score& score) {
    if (const auto mate = score.forcedMate())
        return (mate->winner == Color::White ? "#" : "−#") + QString::number(mate->moves);
    const int centipawns = score.centipawnsFor(Color::White);
    const QString pawns = QLocale().toString(std::abs(centipawns) / 100.0, 'f', 2);
    return centipawns == 0 ? pawns : (centipawns > 0 ? "+" : "−") + pawns;
}

} // namespace adoube

#pragma once

#include "search/score.h"

#include <QLocale>

namespace adoube {

/// Formats a score from White's point of view: in pawns, as in "+0.35", or as "#3" or "−#3" when White or
/// Black mates in three.
inline QString scoreText(const Score& score) {
    if (const auto mate = score.forcedMate())
        return (mate->winner == Color::White ? "#" : "−#") + QString::number(mate->moves);
    const int centipawns = score.centipawnsFor(Color::White);
    const QString pawns = QLocale().toString(std::abs(centipawns) / 100.0, 'f', 2);
    return centipawns == 0 ? pawns : (centipawns > 0 ? "+" : "−") + pawns;
}

} // namespace adoube

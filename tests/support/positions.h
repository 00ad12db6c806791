#pragma once

#include "rules/outcome.h"

#include <QString>

#include <random>

namespace adoube::test {

inline const QString startFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// These stop the test program on a bad FEN or move, which is a fault of the test.
Position positionOf(const QString& fen, Variant variant = Variant::Standard);
Move moveOf(const Position& position, const QString& san);
History historyOf(const QString& fen, const QString& sanMoves);

QString fenOf(const Position& position);

/// Random legal moves until the game ends or has that many plies.
History randomGame(std::mt19937& random, const Position& start, int plies);

} // namespace adoube::test

#include "support/positions.h"

#include "notation/fen.h"
#include "notation/san.h"
#include "rules/legal_moves.h"

#include <QStringList>

namespace adoube::test {

Position positionOf(const QString& fen, Variant variant) {
    const auto position = parseFen(fen.toStdString(), variant);
    if (!position)
        qFatal("Bad FEN in a test: %s", qPrintable(fen));
    return *position;
}

Move moveOf(const Position& position, const QString& san) {
    const auto move = parseSan(position, san.toStdString());
    if (!move)
        qFatal("Bad move in a test: %s in %s", qPrintable(san), qPrintable(fenOf(position)));
    return *move;
}

History historyOf(const QString& fen, const QString& sanMoves) {
    History history(positionOf(fen));
    for (const QString& san : sanMoves.split(' ', Qt::SkipEmptyParts))
        history.play(moveOf(history.current(), san));
    return history;
}

QString fenOf(const Position& position) {
    return QString::fromStdString(toFen(position));
}

History randomGame(std::mt19937& random, const Position& start, int plies) {
    History history(start);
    for (int ply = 0; ply < plies && !automaticOutcome(history); ++ply) {
        const MoveList moves = legalMoves(history.current());
        history.play(moves[random() % moves.size()]);
    }
    return history;
}

} // namespace adoube::test

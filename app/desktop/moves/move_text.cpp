#include "moves/move_text.h"

#include "notation/san.h"
#include "pgn/glyphs.h"

#include <QStringList>

namespace adoube {

QString glyphText(Nag nag) {
    // Few fonts have the stacked signs for a slight advantage.
    return QString::fromStdString(glyphOf(nag)).replace("⩲", "+=").replace("⩱", "=+");
}

QString moveText(const Position& before, Move move) {
    return move.isPass() ? QString("—") : QString::fromStdString(toSan(before, move));
}

QString moveText(const Game& game, NodeId id) {
    QString text = moveText(game.position(game.parent(id)), game.move(id));
    for (const Nag nag : game.notes(id).nags) {
        if (nag > Nag::Dubious)
            text += QChar::Nbsp;
        text += glyphText(nag);
    }
    return text;
}

QString moveNumberText(const Position& before) {
    return QString::number(before.moveNumber()) + (before.turn() == Color::White ? "." : "…");
}

QString numberedMoveText(const Game& game, NodeId id) {
    return moveNumberText(game.position(game.parent(id))) + QChar::Nbsp + moveText(game, id);
}

QString lineText(Position from, std::span<const Move> moves) {
    QStringList words;
    for (const Move move : moves) {
        const bool numbered = words.isEmpty() || from.turn() == Color::White;
        words << (numbered ? moveNumberText(from) + QChar::Nbsp : QString()) + moveText(from, move);
        from.play(move);
    }
    return words.join(' ');
}

} // namespace adoube

#pragma once

#include "game/game.h"
#include "notation/san.h"
#include "support/positions.h"

#include <QStringList>

namespace adoube::test {

/// Adds a line of moves after a node, and returns its last node.
inline NodeId addLine(Game& game, const QString& sanMoves, NodeId from = NodeId::Root) {
    for (const QString& san : sanMoves.split(' ', Qt::SkipEmptyParts))
        from = game.add(from, moveOf(game.position(from), san));
    return from;
}

inline QString sanOf(const Game& game, NodeId id) {
    return QString::fromStdString(toSan(game.position(game.parent(id)), game.move(id)));
}

inline QString mainLineOf(const Game& game) {
    QStringList moves;
    for (const NodeId id : game.mainLine())
        moves << sanOf(game, id);
    return moves.join(' ');
}

} // namespace adoube::test

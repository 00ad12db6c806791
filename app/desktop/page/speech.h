#pragma once

#include "game/clock.h"
#include "game/game.h"
#include "text/notation.h"

#include <QCoreApplication>

namespace adoube {

/// Describes moves, positions and clocks in translated sentences that a screen reader can say.
class Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)

public:
    /// Describes the move that leads to this node, as in "White knight from g1 to f3, check." With any
    /// descriptive notation, the move is given in descriptive prose instead. For the root it returns "The
    /// starting position."
    static QString move(const Game& game, NodeId id, Notation notation);
    /// Lists the pieces, as in "White: king e1; rook a1, h1. Black: king e8. White to move."
    static QString position(const Position& position, Notation notation);
    /// Gives each player's remaining time in minutes and seconds.
    static QString clocks(const Clock& clock);
};

} // namespace adoube

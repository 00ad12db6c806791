#pragma once

#include "game/clock.h"
#include "game/game.h"
#include "text/notation.h"

#include <QCoreApplication>

namespace adoube {

/// Moves, positions and clocks in words that a screen reader can say.
class Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)

public:
    /// "White knight from g1 to f3, check." The descriptive notations are all spoken as prose.
    static QString move(const Game& game, NodeId id, Notation notation);
    /// "White: king e1; rook a1, h1. Black: king e8. White to move."
    static QString position(const Position& position, Notation notation);
    static QString clocks(const Clock& clock);
};

} // namespace adoube

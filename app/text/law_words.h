#pragma once

#include "game/laws.h"
#include "game/touch_move.h"

#include <QCoreApplication>

namespace adoube {

/// Translated text for the special laws and odds conditions that the arbiter enforces.
class LawWords {
    Q_DECLARE_TR_FUNCTIONS(LawWords)

public:
    /// For example "Capped pawn".
    static QString title(ConditionKind kind);
    /// For example "White must mate with the pawn on g2".
    static QString condition(const Condition& condition);
    /// One line for each rule in force at that node beyond the usual laws of chess.
    static QStringList inForce(const Game& game, NodeId id);
    /// What touching a piece obliges the player to do, for example "Touch-move: you must move the man on g1."
    static QString duty(const Touch& touch);
    /// Why the house rules forbid a move that is otherwise legal. It is empty if they allow the move.
    static QString ban(const HouseRules& rules, const Position& position, Move move);
};

} // namespace adoube

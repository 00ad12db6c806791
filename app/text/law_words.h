#pragma once

#include "game/laws.h"
#include "game/touch_move.h"

#include <QCoreApplication>

namespace adoube {

/// These functions give translated text for the special laws and odds conditions that the arbiter enforces.
class LawWords {
    Q_DECLARE_TR_FUNCTIONS(LawWords)

public:
    /// Returns the name of a kind of condition, such as "Capped pawn".
    static QString title(ConditionKind kind);
    /// Says what the condition requires, such as "White must mate with the pawn on g2".
    static QString condition(const Condition& condition);
    /// Returns one line for each rule in force at that node beyond the usual laws of chess.
    static QStringList inForce(const Game& game, NodeId id);
    /// Tells the player what the touch-move rule requires after this touch.
    static QString duty(const Touch& touch);
    /// Says why the house rules forbid a move that is otherwise legal. The result is empty if they allow it.
    static QString ban(const HouseRules& rules, const Position& position, Move move);
};

} // namespace adoube

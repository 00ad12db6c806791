#pragma once

#include "game/laws.h"
#include "game/touch_move.h"

#include <QCoreApplication>

namespace adoube {

/// What the arbiter is enforcing, in translated words.
class LawWords {
    Q_DECLARE_TR_FUNCTIONS(LawWords)

public:
    /// "Capped pawn"
    static QString title(ConditionKind kind);
    /// "White must mate with the pawn on g2"
    static QString condition(const Condition& condition);
    /// A line for each thing that holds at that node beyond the usual laws.
    static QStringList inForce(const Game& game, NodeId id);
    /// "Touch-move: you must move the man on g1."
    static QString duty(const Touch& touch);
    /// Why the laws forbid a move that the rules of chess allow. Empty if they do not.
    static QString ban(const HouseRules& rules, const Position& position, Move move);
};

} // namespace adoube

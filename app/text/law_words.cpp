#include "text/law_words.h"

namespace adoube {
namespace {

QString squareText(Bitboard squares) {
    return QString::fromStdString(namesOf(squares));
}

} // namespace

QString LawWords::title(ConditionKind kind) {
    switch (kind) {
    case ConditionKind::CappedPawn: return tr("Capped pawn");
    case ConditionKind::CappedKnight: return tr("Capped knight");
    case ConditionKind::MateOnSquare: break;
    }
    return tr("Mate on a square");
}

QString LawWords::condition(const Condition& condition) {
    const bool isWhite = condition.giver == Color::White;
    if (condition.mark.empty())
        return tr("The capped piece has been captured");
    const QString square = squareText(condition.mark);
    switch (condition.kind) {
    case ConditionKind::CappedPawn:
        return (isWhite ? tr("White must mate with the pawn on %1")
                        : tr("Black must mate with the pawn on %1"))
            .arg(square);
    case ConditionKind::CappedKnight:
        return (isWhite ? tr("White must mate with the knight on %1")
                        : tr("Black must mate with the knight on %1"))
            .arg(square);
    case ConditionKind::MateOnSquare: break;
    }
    return (isWhite ? tr("White must mate the king on %1") : tr("Black must mate the king on %1"))
        .arg(square);
}

QStringList LawWords::inForce(const Game& game, NodeId id) {
    const HouseRules rules = houseRulesAt(game, id);
    QStringList lines;
    if (rules.condition)
        lines << condition(*rules.condition);
    if (game.position(id).rooklessCastlingCorners().any())
        lines << tr("The king may castle without the rook");
    if (lawsOf(game).code == LawCode::Club)
        lines << tr("Club laws: touch-move");
    if (rules.promotion == PromotionLaw::LostPiece)
        lines << tr("A pawn promotes only to a captured piece");
    const auto demand = demandOf(game);
    if (const auto left = demand ? demand->movesLeft(game, id) : std::nullopt)
        lines << tr("Mate is demanded. Moves left: %1 of %2").arg(*left).arg(Demand::moves);
    return lines;
}

QString LawWords::duty(const Touch& touch) {
    const QString square = squareText(touch.square);
    switch (touch.duty) {
    case Touch::Duty::MoveIt: return tr("Touch-move: you must move the piece on %1.").arg(square);
    case Touch::Duty::TakeIt: return tr("Touch-move: you must take the piece on %1.").arg(square);
    case Touch::Duty::MoveKing:
        return tr("Touch-move: you can neither move nor take the piece on %1, so your king must move, "
                  "without castling.")
            .arg(square);
    case Touch::Duty::None: break;
    }
    return tr("Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so "
              "there is no penalty.")
        .arg(square);
}

QString LawWords::ban(const HouseRules& rules, const Position& position, Move move) {
    if (rules.permits(position, move))
        return {};
    return HouseRules{rules.condition}.permits(position, move)
               ? tr("Under the old law, a pawn may promote only to a piece that has been captured.")
               : tr("The capped pawn may not be promoted.");
}

} // namespace adoube

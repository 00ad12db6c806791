#include "text/piece_words.h"

#include "notation/letters.h"

#include <algorithm>

namespace adoube {

qsizetype PieceWords::indexOfName(Role role) const {
    if (!isShatranjPiece(role, ruleset_))
        return indexOf(role);
    return std::ssize(allRoles) + (role == Role::Queen ? 1 : 0);
}

QString PieceWords::subject(PlacedPiece piece) const {
    const auto names = QStringList{tr("the pawn on %1", "subject"),     tr("the knight on %1", "subject"),
                                   tr("the bishop on %1", "subject"),   tr("the rook on %1", "subject"),
                                   tr("the queen on %1", "subject"),    tr("the king on %1", "subject"),
                                   tr("the elephant on %1", "subject"), tr("the firzan on %1", "subject")};
    return names[indexOfName(piece.role)].arg(QString::fromStdString(nameOf(piece.square)));
}

QString PieceWords::object(PlacedPiece piece) const {
    const auto names = QStringList{tr("the pawn on %1", "object"),     tr("the knight on %1", "object"),
                                   tr("the bishop on %1", "object"),   tr("the rook on %1", "object"),
                                   tr("the queen on %1", "object"),    tr("the king on %1", "object"),
                                   tr("the elephant on %1", "object"), tr("the firzan on %1", "object")};
    return names[indexOfName(piece.role)].arg(QString::fromStdString(nameOf(piece.square)));
}

QString PieceWords::subjects(std::span<const PlacedPiece> pieces) const {
    QStringList parts;
    for (const PlacedPiece piece : pieces)
        parts << subject(piece);
    return joined(parts);
}

QString PieceWords::objects(std::span<const PlacedPiece> pieces) const {
    QStringList parts;
    for (const PlacedPiece piece : pieces)
        parts << object(piece);
    return joined(parts);
}

QString PieceWords::some(Role role, int count) const {
    const auto one = QStringList{tr("a pawn"),  tr("a knight"), tr("a bishop"),    tr("a rook"),
                                 tr("a queen"), tr("the king"), tr("an elephant"), tr("a firzan")};
    // Only pawns come in numbers that need another plural in Russian.
    const auto several = QStringList{tr("%1 pawns", nullptr, count),
                                     tr("%1 knights"),
                                     tr("%1 bishops"),
                                     tr("%1 rooks"),
                                     tr("%1 queens"),
                                     {},
                                     tr("%1 elephants"),
                                     tr("%1 firzans")};
    return count == 1 ? one[indexOfName(role)] : several[indexOfName(role)].arg(number(count));
}

QString PieceWords::material(const MaterialChange& change) const {
    if (change.winsExchange() && change.won.size() == 1 && change.lost.size() == 1)
        return tr("the exchange");
    return change.lost.empty() ? counted(change.won)
                               : tr("%1 for %2").arg(counted(change.won), counted(change.lost));
}

QString PieceWords::number(int count) {
    return QStringList{tr("one"), tr("two"), tr("three"), tr("four"), tr("five")}.value(
        count - 1, QString::number(count));
}

QString PieceWords::counted(const std::vector<Role>& roles) const {
    QStringList parts;
    for (const Role role : roles)
        parts << some(role, static_cast<int>(std::ranges::count(roles, role)));
    parts.removeDuplicates();
    return joined(parts);
}

QString PieceWords::joined(QStringList parts) {
    if (parts.size() < 2)
        return parts.value(0);
    const QString last = parts.takeLast();
    return tr("%1 and %2").arg(parts.join(", "), last);
}

} // namespace adoube

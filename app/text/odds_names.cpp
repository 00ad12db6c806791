#include "text/odds_names.h"

#include "text/game_labels.h"

#include <QCoreApplication>

namespace adoube {
namespace {

class OddsNames {
    Q_DECLARE_TR_FUNCTIONS(adoube::OddsNames)

public:
    struct Names {
        QString title;
        QString gift; ///< The words that follow "White gives".
        /// The words that precede "and the move". They are empty if no material is given.
        QString inList;
    };

    static Names of(OddsKind kind) {
        using enum OddsKind;
        const auto alike = [](const QString& title, const QString& gift) { return Names{title, gift, gift}; };
        switch (kind) {
        case Draw: return alike(tr("The draw"), tr("odds of the draw"));
        case Move: return {tr("The move")};
        case TwoMoves: return {tr("Two moves")};
        case PawnAndMove: return {tr("Pawn and move"), tr("a pawn"), tr("pawn")};
        case PawnAndTwo: return {tr("Pawn and two moves"), tr("a pawn"), tr("pawn")};
        case PawnAndThree: return {tr("Pawn and three moves"), tr("a pawn"), tr("pawn")};
        case Exchange: return alike(tr("The exchange"), tr("the exchange"));
        case Knight: return alike(tr("Queen's knight"), tr("the queen's knight"));
        case KingsKnight: return alike(tr("King's knight"), tr("the king's knight"));
        case Bishop: return alike(tr("Queen's bishop"), tr("the queen's bishop"));
        case QueenForRook: return alike(tr("Queen for rook"), tr("the queen for a rook"));
        case Rook: return alike(tr("Queen's rook"), tr("the queen's rook"));
        case QueenForKnight: return alike(tr("Queen for knight"), tr("the queen for a knight"));
        case RookAndPawn: return {tr("Rook and pawn"), tr("rook and pawn"), tr("rook, pawn")};
        case TwoKnights: return alike(tr("Two knights"), tr("both knights"));
        case RookAndKnight: return {tr("Rook and knight"), tr("rook and knight"), tr("rook, knight")};
        case Queen: return alike(tr("Queen"), tr("the queen"));
        case TwoRooks: return alike(tr("Two rooks"), tr("both rooks"));
        case Custom: return {tr("Your own odds")};
        }
        return {};
    }

    static QString label(const Odds& odds) {
        if (odds.kind == OddsKind::Custom)
            return customLabel(odds);
        return (odds.giver == Color::White ? tr("White gives %1") : tr("Black gives %1")).arg(gift(odds));
    }

    /// In these clauses %1 stands for the giver's colour, and %2 for the receiver's.
    static QString meaning(const Odds& odds) {
        using enum OddsKind;
        switch (odds.kind) {
        case Draw: return tr("A draw counts as a win for %2");
        case Move: return tr("%2 moves first");
        case TwoMoves: return tr("%2 begins with two moves in a row");
        case PawnAndMove: return tr("%1 starts without the f-pawn, and %2 moves first");
        case PawnAndTwo: return tr("%1 starts without the f-pawn, and %2 begins with two moves in a row");
        case PawnAndThree: return tr("%1 starts without the f-pawn, and %2 begins with three moves in a row");
        case Exchange: return tr("%1 starts without a rook, and %2 without a knight");
        case Knight: return tr("%1 starts without the knight on the b-file");
        case KingsKnight: return tr("%1 starts without the knight on the g-file");
        case Bishop: return tr("%1 starts without the bishop on the c-file");
        case QueenForRook: return tr("%1 starts without the queen, and %2 without a rook");
        case Rook: return tr("%1 starts without the rook on the a-file");
        case QueenForKnight: return tr("%1 starts without the queen, and %2 without a knight");
        case RookAndPawn: return tr("%1 starts without a rook and the f-pawn");
        case TwoKnights: return tr("%1 starts without knights");
        case RookAndKnight: return tr("%1 starts without a rook and a knight");
        case Queen: return tr("%1 starts without the queen");
        case TwoRooks: return tr("%1 starts without rooks");
        case Custom: break;
        }
        return customLabel(odds);
    }

private:
    static QString customLabel(const Odds& odds) {
        const auto listOf = [&odds](Color color) {
            return QString::fromStdString(namesOf(odds.chosenPieces & ownHalf(color))).replace(' ', ", ");
        };
        QStringList parts;
        if (!listOf(Color::White).isEmpty())
            parts << tr("White plays without %1").arg(listOf(Color::White));
        if (!listOf(Color::Black).isEmpty())
            parts << tr("Black plays without %1").arg(listOf(Color::Black));
        return parts.join("; ");
    }

    static QString gift(const Odds& odds) {
        const Names names = of(odds.kind);
        if (odds.kind == OddsKind::PawnAndMove && odds.headStart == 1)
            return tr("pawn and move");
        if (names.inList.isEmpty())
            return moves(odds.headStart);
        return odds.headStart == 0 ? names.gift : tr("%1 and %2").arg(names.inList, moves(odds.headStart));
    }

    static QString moves(int count) {
        switch (count) {
        case 1: return tr("the move");
        case 2: return tr("two moves");
        case 3: return tr("three moves");
        default: return tr("%n moves", nullptr, count);
        }
    }
};

} // namespace

QString titleOf(OddsKind kind) {
    return OddsNames::of(kind).title;
}

QString labelOf(const Odds& odds) {
    return OddsNames::label(odds);
}

QString explanationOf(const Odds& odds, std::optional<Color> mine) {
    QString meaning = OddsNames::meaning(odds);
    meaning.replace("%1", GameLabels::color(odds.giver)).replace("%2", GameLabels::color(odds.receiver()));
    if (!mine)
        return meaning + '.';
    return (mine == Color::White ? OddsNames::tr("%1; you play White.")
                                 : OddsNames::tr("%1; you play Black."))
        .arg(meaning);
}

QString worthOf(OddsKind kind, Elo giver) {
    const int points = indexOf(giver) - indexOf(levelReceiver(kind, giver).value_or(giver));
    return points < 5 ? QString() : OddsNames::tr("About %L1 rating points").arg(roundedRating(points));
}

int roundedRating(int points) {
    return (points + 5) / 10 * 10;
}

QString titleOf(Rung rung) {
    const auto odds = oddsAt(rung);
    return odds ? titleOf(*odds) : OddsNames::tr("No odds");
}

} // namespace adoube

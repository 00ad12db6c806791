#include "text/teaching.h"

namespace adoube {

QString Teaching::term(TermKind kind) {
    switch (kind) {
    case TermKind::Checkmate: return tr("Checkmate");
    case TermKind::Stalemate: return tr("Stalemate");
    case TermKind::DoubleCheck: return tr("Double check");
    case TermKind::DiscoveredCheck: return tr("Discovered check");
    case TermKind::Check: return tr("Check");
    case TermKind::Interpose: return tr("Interposing");
    case TermKind::EnPassant: return tr("En passant");
    case TermKind::Queening: return tr("Queening");
    case TermKind::Castling: return tr("Castling");
    case TermKind::Fork: return tr("Fork");
    case TermKind::EnPrise: return tr("En prise");
    case TermKind::Pin: return tr("Pin");
    case TermKind::Exchange: return tr("Winning the exchange");
    case TermKind::Gambit: return tr("Gambit");
    case TermKind::MatingPower: return tr("Mating power");
    case TermKind::NoMatingPower: return tr("No mating power");
    case TermKind::UsualWin: return tr("Usually a win");
    case TermKind::UsualDraw: return tr("Usually a draw");
    case TermKind::PassedPawn: return tr("Passed pawn");
    case TermKind::IsolatedPawn: return tr("Isolated pawn");
    case TermKind::DoubledPawn: break;
    }
    return tr("Doubled pawns");
}

QString Teaching::ending(const MatingTableRow& row) {
    // The names are in the order of matingTable().
    const QStringList names{tr("Queen against two bishops"),
                            tr("Queen against two knights"),
                            tr("Queen against bishop and knight"),
                            tr("Queen against rook"),
                            tr("Two bishops against bishop"),
                            tr("Two bishops against knight"),
                            tr("Two bishops and knight against rook"),
                            tr("Rook and bishop against rook"),
                            tr("Bishop against bare king"),
                            tr("Knight against bare king"),
                            tr("Rook against bishop"),
                            tr("Rook against knight")};
    return names.at(&row - matingTable().data());
}

QString Teaching::verdict(const MatingTableRow& row) {
    if (row.weaker.empty())
        return tr("Always a draw");
    if (row.modern != row.oldBook)
        return tr("Usually a draw, though the old book says a win");
    return term(row.modern == EndingVerdict::Win ? TermKind::UsualWin : TermKind::UsualDraw);
}

QString Teaching::shatranjIllegality(const Illegality& why) {
    if (why.offence == Offence::WrongWay && why.role == Role::Queen)
        return tr("The firzan moves one square diagonally.");
    if (why.offence == Offence::WrongWay && why.role == Role::Bishop)
        return tr("An elephant leaps exactly two squares diagonally.");
    if (why.offence == Offence::PathBlocked)
        return tr("Another piece is in the way, and a rook cannot jump.");
    if (why.offence == Offence::PawnTooFar)
        return tr("In shatranj a pawn goes only one square, even on its first move.");
    return why.offence == Offence::CastlingRightLost ? tr("There is no castling in shatranj.") : QString();
}

QString Teaching::movementRule(Role role) {
    switch (role) {
    case Role::Pawn: return tr("A pawn moves straight ahead, and takes one square diagonally ahead.");
    case Role::Knight: return tr("A knight leaps two squares one way and one square across.");
    case Role::Bishop: return tr("A bishop keeps to the diagonals.");
    case Role::Rook: return tr("A rook keeps to the ranks and files.");
    case Role::Queen: return tr("The queen moves along a rank, a file or a diagonal.");
    case Role::King: break;
    }
    return tr("The king moves one square at a time.");
}

QString Teaching::illegality(const Illegality& why) {
    if (QString own = why.ruleset == Ruleset::Shatranj ? shatranjIllegality(why) : QString(); !own.isEmpty())
        return own;
    switch (why.offence) {
    case Offence::OpponentsPiece: return tr("It is the other side's turn.");
    case Offence::WrongWay: return movementRule(why.role);
    case Offence::OwnPieceThere: return tr("A piece of the same colour is on that square.");
    case Offence::PathBlocked: return tr("Another piece is in the way, and only a knight can jump.");
    case Offence::PawnBlocked: return tr("A pawn cannot take straight ahead.");
    case Offence::PawnTooFar: return tr("A pawn goes one square, or two on its first move.");
    case Offence::NothingToTake: return tr("A pawn goes diagonally only to take.");
    case Offence::NoEnPassant:
        return tr(
            "A pawn may be taken en passant only straight after its double step, and with the king safe.");
    case Offence::IgnoresCheck: return tr("The king would still be in check.");
    case Offence::ExposesKing: return tr("That piece is pinned: the king would be left in check.");
    case Offence::KingIntoCheck: return tr("The king would stand in check there.");
    case Offence::CastlingRightLost: return tr("Castling needs a king and a rook that have not moved.");
    case Offence::CastlingBlocked: return tr("A piece is in the way of castling.");
    case Offence::CastlingOutOfCheck: return tr("The king may not castle while it is in check.");
    case Offence::CastlingThroughCheck: break;
    }
    return tr("The king would pass over an attacked square.");
}

QString Teaching::engineStarting(const QString& engineName) {
    return tr("%1 is starting…").arg(engineName);
}

QString Teaching::engineFault(const QString& engineName, EngineFault fault) {
    switch (fault) {
    case EngineFault::CannotStart: return tr("%1 could not be started.").arg(engineName);
    case EngineFault::Silent: return tr("%1 does not answer.").arg(engineName);
    case EngineFault::Exited: return tr("%1 has quit unexpectedly.").arg(engineName);
    case EngineFault::Flooding: return tr("%1 sends more than can be read.").arg(engineName);
    case EngineFault::IllegalMove: return tr("%1 chose an illegal move.").arg(engineName);
    case EngineFault::NoScore: return tr("%1 gave no score.").arg(engineName);
    case EngineFault::GivenUp: return tr("%1 was still starting.").arg(engineName);
    case EngineFault::UnsupportedRules:
        return tr("%1 cannot be told this game's condition or promotion law.").arg(engineName);
    case EngineFault::UnsupportedVariant: return tr("%1 does not play shatranj.").arg(engineName);
    case EngineFault::UnsupportedPosition: break;
    }
    return tr("%1 cannot play this position.").arg(engineName);
}

} // namespace adoube

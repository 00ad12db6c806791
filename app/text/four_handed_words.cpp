#include "text/four_handed_words.h"

#include "notation/letters.h"
#include "text/problems.h"

namespace adoube {
namespace {

QString squareName(Square square) {
    return QString::fromStdString(nameOf(square));
}

} // namespace

QString FourHandedWords::gameName() {
    return tr("Four-handed chaturanga");
}

QString FourHandedWords::army(chaturanga::Army army) {
    return QStringList{tr("Red"), tr("Green"), tr("Yellow"), tr("Black")}[indexOf(army)];
}

QString FourHandedWords::team(chaturanga::Team team) {
    return team == chaturanga::Team::RedAndYellow ? tr("Red and Yellow") : tr("Green and Black");
}

QString FourHandedWords::kind(chaturanga::Kind kind) {
    return QStringList{tr("pawn"), tr("boat"), tr("horse"), tr("elephant"), tr("king")}[indexOf(kind)];
}

QString FourHandedWords::piece(chaturanga::Piece piece) {
    //: %1 is an army, such as Red, and %2 is a piece, such as boat.
    return tr("%1's %2").arg(army(piece.army), kind(piece.kind));
}

QString FourHandedWords::seat(std::optional<chaturanga::Strength> seat) {
    return seat ? QStringList{tr("Easy"), tr("Medium"), tr("Strong")}[indexOf(*seat)] : tr("Person");
}

QString FourHandedWords::thrown(chaturanga::Throw thrown) {
    return QStringList{
        tr("A 2 moves the boat."), tr("A 3 moves a horse."), tr("A 4 moves an elephant."),
        tr("A 5 moves the king or a pawn.")}[indexOf(thrown) - indexOf(chaturanga::Throw::Two)];
}

QString FourHandedWords::movementRule(chaturanga::Kind kind) {
    switch (kind) {
    case chaturanga::Kind::Pawn:
        return tr("A pawn goes one square towards its partner's edge, and takes diagonally ahead.");
    case chaturanga::Kind::Boat: return tr("A boat leaps exactly two squares diagonally.");
    case chaturanga::Kind::Horse: return tr("A horse leaps as a knight does.");
    case chaturanga::Kind::Elephant: return tr("An elephant moves as a rook does, and cannot jump.");
    case chaturanga::Kind::King: break;
    }
    return tr("The king moves one square at a time.");
}

QString FourHandedWords::refusal(const chaturanga::Position& position,
                                 std::optional<chaturanga::Throw> thrown, Square from, Square to) {
    const chaturanga::Board& board = position.board();
    const chaturanga::Piece mover = *board.pieceAt(from);
    if (mover.army != position.turn())
        return tr("It is %1's turn.").arg(army(position.turn()));
    if (thrown && thrown != throwFor(mover.kind))
        return FourHandedWords::thrown(*thrown);
    if (board.pieces(partnerOf(mover.army)).contains(to))
        return tr("A partner's piece cannot be taken.");
    if (mover.kind == chaturanga::Kind::Pawn && edgeOf(partnerOf(mover.army)).contains(to) &&
        board.pieces(mover.army, mover.kind).count() == 4)
        return tr("No pawn may reach the far edge while its army still has all four.");
    return movementRule(mover.kind);
}

QString FourHandedWords::turn(const chaturanga::Position& before, const chaturanga::Turn& turn) {
    if (!turn.move)
        return tr("%1 throws a %2, cannot use it, and passes.")
            .arg(army(before.turn()))
            .arg(indexOf(*turn.thrown));
    const QString mover = piece(*before.board().pieceAt(turn.move->from));
    const QString from = squareName(turn.move->from);
    const QString to = squareName(turn.move->to);
    const auto victim = before.board().pieceAt(turn.move->to);
    const QString sentence = victim ? tr("%1 from %2 takes %3 on %4.").arg(mover, from, piece(*victim), to)
                                    : tr("%1 from %2 to %3.").arg(mover, from, to);
    return sentence.left(1).toUpper() + sentence.mid(1);
}

QString FourHandedWords::captureOfKing(const chaturanga::Position& after, chaturanga::Move move,
                                       chaturanga::Army victim) {
    if (move.exchange == chaturanga::Exchange::Yes)
        return tr("The kings are exchanged: both captives go home, and their armies move again. This can "
                  "happen only once in a game.");
    if (after.stateOf(victim) == chaturanga::ArmyState::Commanded)
        return tr("%1 has lost its king. Its throne is mounted, so %2 moves for it.")
            .arg(army(victim), army(partnerOf(victim)));
    return tr("%1 has lost its king, and is frozen. It moves again if %2's king reaches its throne on %3.")
        .arg(army(victim), army(partnerOf(victim)), squareName(throneOf(victim)));
}

QStringList FourHandedWords::consequences(const chaturanga::Position& before, const chaturanga::Turn& turn) {
    using enum chaturanga::Kind;
    if (!turn.move)
        return {};
    const chaturanga::Move move = *turn.move;
    const chaturanga::Position after = before.after(move);
    const chaturanga::Piece mover = *before.board().pieceAt(move.from);
    const chaturanga::Army partner = partnerOf(mover.army);
    QStringList sentences;
    if (const auto victim = before.board().pieceAt(move.to);
        victim && victim->kind == King && !after.outcome())
        sentences << captureOfKing(after, move, victim->army);
    if (before.triumphOf(move).any())
        sentences << tr(
            "The boat's triumph! It has completed a block of all four boats, and so wins both enemy boats.");
    if (after.setup().isMounted[partner] && !before.setup().isMounted[partner])
        sentences << tr("%1's king has mounted %2's throne. From now on %2 is never frozen, and without a "
                        "king %1 moves for it.")
                         .arg(army(mover.army), army(partner));
    for (const chaturanga::Army enemy : armiesOf(opposite(teamOf(mover.army)))) {
        if (mover.kind == King && move.to == throneOf(enemy))
            sentences << tr("The king has entered %1's throne. The first to do so wins a stake, but nothing "
                            "else changes.")
                             .arg(army(enemy));
    }
    if (move.promotion)
        sentences << (move.promotion == Horse ? tr("The pawn becomes a horse.")
                                              : tr("The pawn becomes an elephant."));
    else if (mover.kind == Pawn && edgeOf(partner).contains(move.to))
        sentences << tr("On a corner or a middle square of the edge, a pawn stays a pawn.");
    return sentences;
}

QString FourHandedWords::position(const chaturanga::Position& position) {
    QStringList sentences;
    for (const chaturanga::Army owner : chaturanga::allArmies) {
        QStringList pieces;
        for (const chaturanga::Kind each : chaturanga::allKinds) {
            for (const Square square : position.board().pieces(owner, each))
                pieces.prepend(kind(each) + ' ' + squareName(square));
        }
        if (!pieces.isEmpty())
            sentences << tr("%1: %2.").arg(army(owner), pieces.join(", "));
    }
    return sentences.join(' ');
}

QString FourHandedWords::result(const chaturanga::Outcome& outcome) {
    return outcome.winner ? tr("%1 win").arg(team(*outcome.winner)) : tr("Draw");
}

QString FourHandedWords::reason(chaturanga::EndReason reason) {
    using enum chaturanga::EndReason;
    switch (reason) {
    case KingsTaken: return tr("Both enemy kings have been taken.");
    case OnlyKings: return tr("Only kings are left.");
    case NoMoves: return tr("No army can move.");
    case QuietPlies: return tr("Two hundred moves have passed without a capture or a pawn move.");
    case Threefold: return tr("The same position has occurred three times.");
    case Resignation: return tr("The other side has resigned.");
    case Agreement: break;
    }
    return tr("The players have agreed to a draw.");
}

QString FourHandedWords::describe(chaturanga::SetupError error) {
    using enum chaturanga::SetupError::Fault;
    const QString name = army(error.army);
    switch (error.fault) {
    case SeveralKings: return tr("%1 has more than one king.").arg(name);
    case SeveralBoats: return tr("%1 has more than one boat.").arg(name);
    case TooManyPawns: return tr("%1 has more than four pawns.").arg(name);
    case TooManyPieces: return tr("%1 has more than eight pieces.").arg(name);
    case PawnBehindStart: return tr("%1 has a pawn on its own edge of the board.").arg(name);
    case CannotMove: return tr("%1 is to move, but has no move.").arg(name);
    case NoKings: break;
    }
    return tr("There is no king on the board.");
}

QString FourHandedWords::describe(const chaturanga::PositionError& error) {
    if (const auto* impossible = std::get_if<chaturanga::SetupError>(&error))
        return describe(*impossible);
    return QStringList{tr("The first field must be eight ranks of eight squares, with pieces such as rK."),
                       tr("The second field must be the army to move: r, g, y or b."),
                       tr("The third field must list the mounted thrones, or be a dash."),
                       tr("The fourth field must be x or a dash."),
                       tr("The last two fields must be the count of quiet moves and the round.")}[indexOf(
        std::get<chaturanga::PositionField>(error))];
}

QString FourHandedWords::describe(const chaturanga::RecordError& error) {
    return tr("Line %1, column %2: %3").arg(error.place.line).arg(error.place.column).arg(cause(error));
}

QString FourHandedWords::cause(const chaturanga::RecordError& error) {
    using enum chaturanga::RecordError::Fault;
    const QString text = QString::fromStdString(error.text);
    switch (error.fault) {
    case OtherGame: return tr("The record has no Variant tag that says “Four-handed chaturanga”.");
    case LaterVersion: return tr("The record is from a later version of Adoube.");
    case MalformedTag: return tr("The tag “%1” cannot be read.").arg(text);
    case BadPosition: return describe(*error.positionError);
    case MalformedMove: return adoube::describe(MoveError::Malformed, text);
    case IllegalMove: return adoube::describe(MoveError::Illegal, text);
    case AmbiguousMove: return tr("“%1” does not say what the pawn becomes.").arg(text);
    case MissingThrow: return tr("“%1” has no throw, although the game has a die.").arg(text);
    case UnexpectedThrow: return tr("“%1” needs a die, which the game does not have.").arg(text);
    case WrongThrow: return tr("In “%1”, the throw does not allow that piece to move.").arg(text);
    case NeedlessPass: return tr("“%1” passes, although the throw can be used.").arg(text);
    case UnclosedComment: return tr("A comment is never closed.");
    case UnclosedVariation: return tr("A variation is never closed.");
    case MisplacedBracket: return tr("No variation can begin or end here.");
    case TextAfterResult: return tr("“%1” follows the result. A record holds only one game.").arg(text);
    case TooLarge: break;
    }
    return tr("The record is too large, or its variations are too deep.");
}

} // namespace adoube

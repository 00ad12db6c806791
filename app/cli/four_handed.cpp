#include "cli/four_handed.h"

#include "text/four_handed_words.h"
#include "text/problems.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace adoube::cli {
namespace {

QJsonObject fourHandedFactsOf(const chaturanga::Game& game) {
    // The keywords are in the order of chaturanga::EndReason.
    const QStringList reasons{"kings-taken", "only-kings", "no-moves", "two-hundred-plies", "threefold"};
    const chaturanga::Position& position = game.lastPosition();
    QStringList moves;
    for (const chaturanga::Move move : position.legalMoves())
        moves << QString::fromStdString(toText(position, move));
    moves.sort();
    const auto outcome = game.outcome();
    return {
        {"fen", QString::fromStdString(toText(position))},
        {"legal_moves", QJsonArray::fromStringList(moves)},
        {"turn", QString::fromUtf8(playerTagOf(position.turn())).toLower()},
        {"check", false},
        {"result", QString::fromUtf8(resultMarker(resultOf(outcome)))},
        {"reason", outcome ? QJsonValue(reasons.at(indexOf(outcome->reason))) : QJsonValue()},
        {"claims", QJsonArray()},
    };
}

} // namespace

Expected<chaturanga::Position, Exit> fourHandedStartFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet("fen"))
        return chaturanga::Position();
    const auto start = chaturanga::parsePosition(arguments.value("fen").toStdString());
    if (!start)
        return fail(Exit::FaultyInput,
                    QString("The position cannot be used. %1").arg(FourHandedWords::describe(start.error())));
    return *start;
}

Exit describeFourHandedPosition(const QCommandLineParser& arguments, const QStringList& moves) {
    const auto start = fourHandedStartFrom(arguments);
    if (!start)
        return start.error();
    chaturanga::Game game{.start = *start};
    Exit status = Exit::Done;
    for (const QString& typed : moves) {
        const auto move = parseMove(game.lastPosition(), typed.section('.', -1).toStdString());
        if (!move) {
            status = fail(Exit::FaultyInput,
                          QString("Ply %1: %2").arg(game.length() + 1).arg(describe(move.error(), typed)));
            break;
        }
        game.play({.move = *move});
    }
    print(QJsonDocument(fourHandedFactsOf(game)).toJson(QJsonDocument::Compact).toStdString() + '\n');
    return status;
}

} // namespace adoube::cli

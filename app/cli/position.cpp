#include "cli/command.h"

#include "cli/four_handed.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/letters.h"
#include "notation/typed_move.h"
#include "rules/legal_moves.h"
#include "search/human/policy.h"
#include "text/problems.h"
#include "text/teaching.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace adoube::cli {
namespace {

/// Scripts may match this command's messages, so these keep their words although the window's are different.
QString explanationOf(const Illegality& why) {
    if (why.ruleset == Ruleset::Shatranj)
        return Teaching::illegality(why);
    switch (why.offence) {
    case Offence::OwnPieceThere: return "A man of the same colour stands there.";
    case Offence::PathBlocked: return "Another man is in the way, and only a knight can leap.";
    case Offence::ExposesKing: return "That man is pinned: the king would be left in check.";
    case Offence::CastlingBlocked: return "A man stands in the way of castling.";
    case Offence::CastlingOutOfCheck: return "The king may not castle while he is in check.";
    default: return Teaching::illegality(why);
    }
}

QString keywordOf(EndReason reason) {
    switch (reason) {
    case EndReason::Checkmate: return "checkmate";
    case EndReason::Stalemate: return "stalemate";
    case EndReason::InsufficientMaterial: return "insufficient-material";
    case EndReason::Fivefold: return "fivefold";
    case EndReason::SeventyFiveMoves: return "seventy-five-moves";
    case EndReason::Threefold: return "threefold";
    case EndReason::FiftyMoves: return "fifty-moves";
    case EndReason::Agreement: return "agreement";
    case EndReason::Resignation: return "resignation";
    case EndReason::FlagFall: return "flag-fall";
    case EndReason::CappedPieceTaken: return "capped-man-taken";
    case EndReason::WrongMate: return "wrong-mate";
    case EndReason::DemandUnmet: return "demand-unmet";
    case EndReason::BareKing: return "bare-king";
    case EndReason::BothBare: return "both-bare";
    case EndReason::SeventyMoves: return "seventy-moves";
    case EndReason::Abandoned:
    case EndReason::Aborted:
    case EndReason::ServerRuling: break;
    }
    return {};
}

QJsonArray jsonOf(const std::vector<Term>& terms) {
    QJsonArray array;
    for (const Term& term : terms) {
        QJsonArray squares;
        for (const Square square : term.squares)
            squares << QString::fromStdString(nameOf(square));
        array << QJsonObject{{"name", QString::fromUtf8(termName(term.kind))},
                             {"squares", squares},
                             {"side", term.side == Color::White ? "white" : "black"}};
    }
    return array;
}

QJsonValue jsonOf(const std::optional<TableResult>& result) {
    if (!result)
        return {};
    return QJsonObject{{"wdl", indexOf(result->wdl)},
                       {"dtz", result->wdl < Wdl::Draw ? -result->dtz : result->dtz}};
}

QJsonArray likelyMovesIn(const History& history, Elo rating, Variant variant) {
    QJsonArray moves;
    for (const auto& [move, chance] : policy::likelyMoves(policy::Situation::at(history, rating)))
        moves << QJsonObject{{"uci", QString::fromStdString(toCoordinates(move, variant))},
                             {"chance", chance}};
    return moves;
}

/// Returns the rating that --rating gives, if any. For a wrong one it prints an error and returns the exit
/// status.
Expected<std::optional<Elo>, Exit> ratingFrom(const QCommandLineParser& arguments, GameKind kind) {
    constexpr int highest = 4000;
    if (!arguments.isSet("rating"))
        return std::optional<Elo>();
    if (kind != GameKind::Chess)
        return fail(Exit::WrongUsage, "--rating works only for chess.");
    const int rating = arguments.value("rating").toInt();
    if (rating < 1 || rating > highest)
        return fail(Exit::WrongUsage, QString("--rating must be a whole number from 1 to %1.").arg(highest));
    return std::optional(static_cast<Elo>(rating));
}

QJsonObject factsOf(const History& history, const std::vector<Term>& terms) {
    const Position& position = history.current();
    QStringList moves;
    for (const Move move : legalMoves(position))
        moves << QString::fromStdString(toSan(position, move));
    moves.sort();
    const auto outcome = automaticOutcome(history);
    QJsonArray claims;
    for (const EndReason claim : claimableDraws(history))
        claims << keywordOf(claim);
    return {
        {"fen", QString::fromStdString(toFen(position))},
        {"legal_moves", QJsonArray::fromStringList(moves)},
        {"check", position.inCheck()},
        {"result", QString::fromUtf8(resultMarker(outcome ? outcome->result : Result::Unfinished))},
        {"reason", outcome ? QJsonValue(keywordOf(outcome->reason)) : QJsonValue()},
        {"claims", claims},
        {"can_mate", QJsonObject{{"white", canMate(position.board(), Color::White)},
                                 {"black", canMate(position.board(), Color::Black)}}},
        {"terms", jsonOf(terms)},
    };
}

Exit runPosition(const QCommandLineParser& arguments) {
    const QStringList moves = typedMoves(arguments);
    const auto kind = gameKindFrom(arguments, GameKind::FourHanded);
    if (!kind)
        return kind.error();
    const auto rating = ratingFrom(arguments, *kind);
    if (!rating)
        return rating.error();
    if (*kind == GameKind::FourHanded)
        return describeFourHandedPosition(arguments, moves);

    const auto start = startFrom(arguments);
    if (!start)
        return start.error();
    const auto tablebase = tablebaseFrom(arguments);
    if (!tablebase)
        return tablebase.error();
    History history(*start);
    std::vector<Term> terms = termsOf(*start);
    Exit status = Exit::Done;
    for (int ply = 1; const QString& typed : moves) {
        auto move = parseSan(history.current(), typed.toStdString()); // parseSan() also accepts a pass.
        if (!move)
            move = parseTypedMove(history.current(), typed.toStdString());
        if (!move) {
            QString cause = describe(move.error(), typed);
            if (const auto why = whyIllegal(history.current(), typed.toStdString());
                why && move.error() == MoveError::Illegal)
                cause += ' ' + explanationOf(*why);
            status = fail(Exit::FaultyInput, QString("Ply %1: %2").arg(QString::number(ply), cause));
            break;
        }
        terms = termsAfter(history.current(), *move);
        history.play(*move);
        ++ply;
    }
    QJsonObject facts = factsOf(history, terms);
    if (*tablebase)
        facts["tablebase"] = jsonOf((*tablebase)->probe(history.current()));
    if (*rating) {
        const bool isChess960 = arguments.isSet("chess960") || start->needsChess960();
        facts["likely"] =
            likelyMovesIn(history, **rating, isChess960 ? Variant::Chess960 : Variant::Standard);
    }
    print(QJsonDocument(facts).toJson(QJsonDocument::Compact).toStdString() + '\n');
    return status;
}

} // namespace

Command positionCommand() {
    return {.name = "position",
            .operands = "[MOVE...]",
            .summary = "Describe the position after some moves, as JSON.",
            .example = "f3 e5 g4 Qh4",
            .options = startOptions()
                       << variantOption(GameKind::FourHanded) << syzygyOption()
                       << QCommandLineOption(
                              "rating", "Add the moves that a player of this rating would likely play.", "N"),
            .mostOperands = std::numeric_limits<qsizetype>::max(),
            .run = runPosition};
}

} // namespace adoube::cli

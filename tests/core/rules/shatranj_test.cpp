#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/typed_move.h"
#include "rules/legal_moves.h"
#include "rules/perft.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <set>

namespace adoube::test {

class ShatranjTest : public QObject {
    Q_OBJECT

    static Position shatranj(const QString& fen) { return positionOf(fen, Variant::Shatranj); }

    static QString verdictOf(const History& history) {
        const std::map<EndReason, QString> reasons{{EndReason::Checkmate, "mate"},
                                                   {EndReason::Stalemate, "stalemate"},
                                                   {EndReason::BareKing, "bare-king"},
                                                   {EndReason::BothBare, "both-bare"},
                                                   {EndReason::SeventyMoves, "seventy-moves"},
                                                   {EndReason::Threefold, "threefold"}};
        const auto outcome = automaticOutcome(history);
        return outcome ? QStringList{"*", "1-0", "0-1", "1/2-1/2"}[indexOf(outcome->result)] + ' ' +
                             reasons.at(outcome->reason)
                       : "* in-play";
    }

    /// The legal moves by the plainest method: try every move of every piece, and see whether the king is
    /// attacked.
    static std::set<std::pair<Square, Square>> plainLegalMoves(const Position& position) {
        const Board& board = position.board();
        const Color us = position.turn();
        std::set<std::pair<Square, Square>> moves;
        for (const Square from : board.pieces(us)) {
            const Piece piece = *board.pieceAt(from);
            Bitboard targets = board.attacksOf(piece, from, board.occupied()) & ~board.pieces(us);
            if (piece.role == Role::Pawn)
                targets =
                    (targets & board.occupied()) | (Bitboard(offset(from, forward(us))) & ~board.occupied());
            for (const Square to : targets) {
                Board after = board;
                after.set(from, std::nullopt);
                after.set(to, piece);
                if (after.attackers(opposite(us), after.pieces(us, Role::King).first()).empty())
                    moves.emplace(from, to);
            }
        }
        return moves;
    }

private slots:
    void movesAreCountedAsFairyStockfishCountsThem() {
        for (const QStringList& row : readTable("ancestors/shatranj-perft.tsv"))
            QVERIFY2(perft(shatranj(row[0]), row[1].toInt()) == row[2].toULongLong(),
                     qPrintable(row.join(' ')));
    }

    void everyEndingIsRuledOnAsTheSourcesSay() {
        for (const QStringList& row : readTable("ancestors/shatranj-endings.tsv"))
            QCOMPARE(row[0] + ' ' + verdictOf(History(shatranj(row[0]))), row.mid(0, 3).join(' '));
    }

    void everyProblemEndsAsItsSolutionSays() {
        for (const QStringList& row : readTable("ancestors/mansubat.tsv")) {
            History history(shatranj(row[1]));
            QStringList written;
            for (const QString& coordinates : row[4].split(' ')) {
                QCOMPARE(verdictOf(history), "* in-play");
                const Move move = parseCoordinates(history.current(), coordinates.toStdString()).value();
                written << QString::fromStdString(toSan(history.current(), move));
                history.play(move);
            }
            QStringList printed = row[3].split(' ');
            printed.removeIf([](const QString& word) { return word.endsWith('.'); });
            QCOMPARE(written, printed);
            QCOMPARE(verdictOf(history), row[5] + ' ' + row[6]);
        }
    }

    void aThirdOccurrenceDrawsWithoutAClaim() {
        History history(Position::start(Ruleset::Shatranj));
        for (const QString& san : QString("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").split(' ')) {
            QCOMPARE(verdictOf(history), "* in-play");
            history.play(moveOf(history.current(), san));
        }
        QCOMPARE(verdictOf(history), "1/2-1/2 threefold");
        QVERIFY(claimableDraws(History(shatranj("4k3/3q4/8/8/8/8/3Q4/4K3 w - - 120 90"))).empty());
    }

    void theSamePiecesAreAnotherPositionInChess() {
        const QString fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1";
        QCOMPARE(fenOf(shatranj(fen)), "r3k2r/8/8/3pP3/8/8/8/R3K2R w - - 0 1");
        QVERIFY(shatranj(fen).key() != positionOf(fenOf(shatranj(fen))).key());
        QVERIFY(parseFen("4k3/8/8/8/8/8/8/K3Q3 w", Variant::Shatranj));
        QCOMPARE(std::get<SetupError>(parseFen("4k3/3p4/2B5/8/8/8/8/K7 w", Variant::Shatranj).error()).fault,
                 SetupFault::WaitingSideInCheck);
    }

    void anyPieceIsEnoughToWinOnTime() {
        const Board board = shatranj("4k3/p7/8/8/8/8/8/2B1K3 b").board();
        QCOMPARE(forfeit(board, Color::Black, EndReason::FlagFall).result, Result::WhiteWins);
    }

    void movesAreTypedWithEitherSetOfLetters() {
        const Position position = shatranj("7k/1P6/8/8/8/8/3p4/2B1Q2K w");
        for (const auto& [typed, meant] : {std::pair("Fxd2", "e1d2"),
                                           {"Qxd2", "e1d2"},
                                           {"fxd2", "e1d2"},
                                           {"Ee3", "c1e3"},
                                           {"Be3", "c1e3"},
                                           {"b8", "b7b8q"},
                                           {"b7b8", "b7b8q"},
                                           {"b8=F", "b7b8q"}})
            QCOMPARE(toCoordinates(*parseTypedMove(position, typed)), meant);
        QVERIFY(!parseTypedMove(position, "b8=R"));
    }

    void randomGamesKeepTheInvariants() {
        std::mt19937 random(19);
        for (int game = 0; game < 60; ++game) {
            for (History history(Position::start(Ruleset::Shatranj)); !automaticOutcome(history);) {
                const Position position = history.current();
                const MoveList moves = legalMoves(position);
                std::set<std::pair<Square, Square>> generated;
                for (const Move move : moves)
                    generated.emplace(move.from(), move.to());
                QVERIFY2(generated == plainLegalMoves(position) && generated.size() == moves.size(),
                         qPrintable(fenOf(position)));
                QVERIFY(shatranj(fenOf(position)) == position);
                const Move move = moves[random() % moves.size()];
                QVERIFY(*parseSan(position, toSan(position, move)) == move);
                history.play(move);
            }
        }
    }
};

ADOUBE_TEST(ShatranjTest)

} // namespace adoube::test

#include "shatranj_test.moc"

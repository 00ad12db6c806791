#include "support/positions.h"
#include "support/test_runner.h"
#include "uci/server.h"

namespace adoube::test {

class UciServerTest : public QObject {
    Q_OBJECT

    using Server = uci::Server;

    static QString told(const Server::Send& say) { return QString::fromStdString(say.line); }
    static QString told(const Server::Start& /*start*/) { return "START"; }
    static QString told(Server::Stop /*stop*/) { return "STOP"; }
    static QString told(Server::ClearTables /*forget*/) { return "FORGET"; }
    static QString told(const Server::Actions& actions) {
        QStringList steps;
        for (const Server::Action& action : actions)
            steps << std::visit([](const auto& step) { return told(step); }, action);
        return steps.join("; ");
    }

    static Server::Start started(const Server::Actions& actions) {
        return std::get<Server::Start>(actions.at(0));
    }
    static SearchResult kingsPawn() { return {.move = moveOf({}, "e4")}; }

private slots:
    void theVariantOptionSwitchesToShatranjAndBack() {
        Server server;
        QVERIFY(told(server.receive("uci"))
                    .contains("option name UCI_Variant type combo default chess var chess var shatranj"));
        QCOMPARE(told(server.receive("setoption name UCI_Variant value crazyhouse")),
                 "info string bad value for UCI_Variant: crazyhouse");
        server.receive("setoption name UCI_Variant value shatranj");
        QVERIFY(told(server.receive("position startpos moves e2e4")).contains("illegal move e2e4"));
        server.receive("position startpos moves c1e3");
        QVERIFY(started(server.receive("go depth 1")).request.history.current().isShatranj());
        server.searchFinished({});
        server.receive("setoption name UCI_Variant value chess");
        QVERIFY(started(server.receive("go depth 1")).request.history.current() == Position());
    }

    void answersDuringASearchAndIgnoresAnIdleStop() {
        Server server;
        QCOMPARE(told(server.receive("stop")), "");
        QCOMPARE(told(server.receive("joho go depth 3")), "START");
        QCOMPARE(told(server.receive("isready\r")), "readyok");
        QCOMPARE(told(server.searchFinished(kingsPawn())), "info pv e2e4; bestmove e2e4");
    }

    void neverEndsAnInfiniteSearchUnasked() {
        Server server;
        server.receive("go infinite");
        QCOMPARE(told(server.searchFinished(kingsPawn())), "");
        QCOMPARE(told(server.receive("stop")), "info pv e2e4; bestmove e2e4");
    }

    void startsTheClockAtPonderHit() {
        Server server;
        QVERIFY(!started(server.receive("go ponder wtime 1000 btime 1000")).request.limits.clock);
        QCOMPARE(told(server.receive("ponderhit")), "STOP");
        QVERIFY(started(server.searchFinished(kingsPawn())).request.limits.clock);
        QCOMPARE(told(server.searchFinished(kingsPawn())), "info pv e2e4; bestmove e2e4");
    }

    void owesEachGoOneBestMove() {
        Server server;
        server.receive("go infinite");
        QCOMPARE(told(server.receive("go infinite")), "STOP");
        server.receive("quit");
        QCOMPARE(told(server.searchFinished(kingsPawn())), "info pv e2e4; bestmove e2e4; START; STOP");
        QCOMPARE(told(server.searchFinished(kingsPawn())), "info pv e2e4; bestmove e2e4");
        QVERIFY(server.isQuitting() && !server.owesBestMove());
    }

    void appliesItsOptions() {
        Server server;
        for (const char* line : {"setoption name hash value 0", "setoption name Threads value 2",
                                 "setoption name MultiPV value 3", "setoption name Move Overhead value 100",
                                 "setoption name UCI_LimitStrength value true",
                                 "setoption name UCI_Elo value 9999", "position startpos moves e2e4"})
            QCOMPARE(told(server.receive(line)), "");
        QCOMPARE(told(server.receive("setoption name Hash value lots")),
                 "info string bad value for Hash: lots");
        const auto [request, resources] = started(server.receive("go searchmoves e7e5 wtime 5 btime 900"));
        QCOMPARE(resources.hash, Megabytes{1});
        QCOMPARE(resources.threads, 2);
        QCOMPARE(request.lineCount, 3);
        QCOMPARE(request.strength, Elo{2400});
        QCOMPARE(request.limits.clock->remaining.count(), 800);
        QCOMPARE(request.onlyMoves.size(), 1U);
    }

    void searchesNoOtherPositionThanTheOneGiven_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "position" << "needs startpos or fen";
        QTest::newRow("malformed") << "position fen 8/8 w" << "placement";
        QTest::newRow("impossible") << "position fen 8/8/8/8/8/8/8/4K3 w - - 0 1" << "Black has no king";
        QTest::newRow("illegal move") << "position startpos moves e2e4 e2e4" << "illegal move e2e4";
        QTest::newRow("keyword left out") << "position startpos e2e4" << "only moves may follow";
    }

    void searchesNoOtherPositionThanTheOneGiven() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        Server server;
        const QString complaint = told(server.receive(command.toStdString()));
        QVERIFY2(complaint.startsWith("info string") && complaint.contains(cause), qPrintable(complaint));
        QVERIFY(told(server.receive("go depth 1")).endsWith("bestmove 0000"));
        server.receive("position startpos");
        QCOMPARE(told(server.receive("go depth 1")), "START");
    }

    void reportsAFinishedGame() {
        Server server;
        server.receive("position startpos moves f2f3 e7e5 g2g4 d8h4");
        QCOMPARE(told(server.receive("go depth 1")), "info depth 0 score mate 0; bestmove 0000");
    }

    void readsLimitsInAnyFormOfNumber() {
        const auto limits = [](const char* command) {
            return started(Server().receive(command)).request.limits;
        };
        const auto clock = limits("go wtime 1000.5 btime 1000.5 winc 99.9 binc 99.9 movestogo 5.0").clock;
        QVERIFY(clock);
        QCOMPARE(clock->remaining.count(), 980);
        QCOMPARE(clock->increment.count(), 99);
        QCOMPARE(clock->movesToGo, 5);
        QCOMPARE(limits("go movetime 120.25").moveTime, std::chrono::milliseconds(100));
        QCOMPARE(limits("go nodes 1e6").nodes, 1'000'000U);
        QCOMPARE(limits("go nodes -1").nodes, 0U);
        QCOMPARE(limits("go depth 4.0").depth, 4);
        QVERIFY(limits("go wtime 99999999999999999999999").clock);
    }

    void namesALimitThatIsNoNumberAndStillMoves() {
        const Server::Actions actions = Server().receive("go wtime soon");
        QCOMPARE(told(actions), "info string bad value for wtime, taken as 0; START");
        QVERIFY(!std::get<Server::Start>(actions[1]).request.limits.isUnlimited());
    }

    void keepsTheEnPassantSquareOfAPinnedPawnForTheBook() {
        Server server;
        server.receive("position fen 4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2");
        QCOMPARE(started(server.receive("go depth 1")).request.startEnPassantSquare, Square::D6);
    }
};

ADOUBE_TEST(UciServerTest)

} // namespace adoube::test

#include "server_test.moc"

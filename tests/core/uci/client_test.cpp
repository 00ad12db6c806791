#include "notation/coordinates.h"
#include "support/positions.h"
#include "support/test_runner.h"
#include "uci/client.h"
#include "uci/commands.h"
#include "uci/info.h"

namespace adoube::test {

class UciClientTest : public QObject {
    Q_OBJECT

    using Client = uci::Client;

    static QString told(Client::Launch /*launch*/) { return "LAUNCH"; }
    static QString told(Client::Kill /*kill*/) { return "KILL"; }
    static QString told(const Client::Send& send) { return QString::fromStdString(send.line); }
    static QString told(const Client::SetDeadline& /*alarm*/) { return {}; }
    static QString told(const SearchLine& /*line*/) { return "LINE"; }
    static QString told(Move move) { return "MOVE " + QString::fromStdString(toCoordinates(move)); }
    static QString told(Client::Fault /*fault*/) { return "FAULT"; }
    static QString told(const Client::Actions& actions) {
        QStringList steps;
        for (const Client::Action& action : actions)
            steps << std::visit([](const auto& step) { return told(step); }, action);
        steps.removeAll(QString());
        return steps.join("; ");
    }

    static Client searching(const SearchRequest& request = {}) {
        Client client;
        client.search(request);
        client.receive("uciok");
        client.receive("readyok");
        return client;
    }

    static QString optionsSent(const uci::OptionValues& values) {
        Client client;
        client.setOptions(values);
        client.search({});
        for (const char* line :
             {"option name Hash type spin default 1", "option name Threads type spin default 1",
              "option name Contempt type spin default 1"})
            client.receive(line);
        return told(client.receive("uciok"))
            .remove("setoption name ")
            .remove("value ")
            .section("; ucinewgame", 0, 0);
    }

    static std::optional<SearchLine> info(std::string_view text) {
        return uci::parseInfo(ascii::words(text), {});
    }

private slots:
    void setsOnlyAdvertisedOptionsInTheirOwnSpelling() {
        Client client;
        QCOMPARE(told(client.search({.limits = {.depth = 3}, .lineCount = 20, .strength = Elo{400}})),
                 "LAUNCH; uci");
        for (const char* line :
             {"A banner", "", " id\tname  Old  Fritz\r", "option name Clear Hash type button",
              "option name multiPV type spin default 1 min 1 max 10",
              "option name OwnBook type check default true",
              "option name UCI_Elo type spin default 2000 min 1350 max 2850"})
            QCOMPARE(told(client.receive(line)), "");
        QCOMPARE(client.engineName(), "Old Fritz");
        QCOMPARE(told(client.receive("uciok")),
                 "setoption name OwnBook value false; setoption name multiPV value 10; "
                 "setoption name UCI_Elo value 1350; ucinewgame; isready");
        QCOMPARE(told(client.receive("readyok")), "position startpos; go depth 3");
        QCOMPARE(told(client.receive("bestmove e2e4 ponder e7e5")), "MOVE e2e4");
    }

    void holdsStopUntilTheEngineIsUnderWay() {
        Client talkative = searching();
        QCOMPARE(told(talkative.cancel()), "");
        QCOMPARE(told(talkative.receive("info depth 1 score cp 5 pv e2e4")), "stop");
        Client quiet = searching();
        quiet.cancel();
        QCOMPARE(told(quiet.deadlinePassed()), "stop");
    }

    void sendsOnlyTheLatestRequestAndOnlyAfterBestMove() {
        Client client = searching();
        QCOMPARE(told(client.receive("info depth 1 score cp 5 pv e2e4")), "LINE");
        QCOMPARE(told(client.search({.history = historyOf(startFen, "d4")})), "stop");
        QCOMPARE(told(client.search({.history = historyOf(startFen, "c4")})), "");
        QCOMPARE(told(client.receive("info depth 2 score cp 5 pv e2e4")), "");
        QCOMPARE(told(client.receive("bestmove (none)")), "position startpos moves c2c4; go infinite");
    }

    void restartsAHungEngineForTheNextRequest() {
        Client client = searching();
        client.search({});
        QCOMPARE(told(client.deadlinePassed()), "stop");
        QCOMPARE(told(client.deadlinePassed()), "KILL; LAUNCH; uci");
        QCOMPARE(told(client.deadlinePassed()), "KILL; FAULT");
    }

    void backsLimitsWithItsOwn() {
        Client counting = searching({.limits = {.nodes = 1000}});
        QCOMPARE(told(counting.receive("info nodes 900")), "");
        QCOMPARE(told(counting.receive("info nodes 1100")), "stop");
        Client mute = searching({.limits = {.nodes = 1000}});
        QCOMPARE(told(mute.deadlinePassed()), "");
        QCOMPARE(told(mute.deadlinePassed()), "stop");
        QCOMPARE(told(mute.receive("bestmove d2d4")), "MOVE d2d4");
    }

    void refusesWhatIsNoMove() {
        for (const char* line :
             {"bestmove", "bestmove (none)", "bestmove a1a1", "bestmove 0000", "bestmove e2e5"})
            QCOMPARE(told(searching().receive(line)), "KILL; FAULT");
    }

    void keepsDangerousPositionsFromTheEngine() {
        const QString overfull = "4k3/8/8/8/8/7r/PPPPPPPP/QQ2K3 b";
        QCOMPARE(told(Client().search({.history = historyOf(overfull, "")})), "FAULT");
        QCOMPARE(uci::positionCommand(historyOf(overfull, "Rxh2 a3"), Variant::Standard),
                 "position fen 4k3/8/8/8/8/8/PPPPPPPr/QQ2K3 w - - 0 2 moves a2a3");
        Client client;
        client.search({.variant = Variant::Chess960});
        QCOMPARE(told(client.receive("uciok")), "FAULT");
    }

    void readsInfoInAnyOrder() {
        const auto line =
            info("info pv e2e4 e7e5 e4e5 g1f3 nodes 12 multipv 2 score cp -31 depth 7 string depth 9");
        QVERIFY(line);
        QCOMPARE(line->moves.size(), 2U);
        QCOMPARE(line->place, 2);
        QCOMPARE(line->depth, 7);
        QCOMPARE(line->score, Score::centipawns(Color::Black, 31));
        QCOMPARE(info("info score mate -3 pv e2e4")->score, Score::mate(Color::Black, 3));
        QCOMPARE(info("info score mate 0 pv e2e4")->score, Score::mate(Color::Black, 0));
    }

    void dropsInfoThatIsNoExactLine() {
        for (const char* text :
             {"info score cp 5 lowerbound pv e2e4", "info score cp 5 pv e2e5", "info pv e2e4",
              "info string score cp 5 pv e2e4", "info score cp 99999999999 pv e2e4", "info score"})
            QVERIFY2(!info(text), text);
    }

    void takesAScoreThatComesWithoutMoves() {
        Client client = searching({.limits = {.depth = 3}});
        QCOMPARE(told(client.receive("info depth 3 score cp 12")), "");
        const Client::Actions ending = client.receive("bestmove d2d4");
        QCOMPARE(told(ending), "LINE; MOVE d2d4");
        QCOMPARE(std::get<SearchLine>(ending[0]).score, Score::centipawns(Color::White, 12));
        client.search({.limits = {.depth = 3}});
        QCOMPARE(told(client.receive("bestmove d2d4")), "MOVE d2d4");
    }

    void stopsAnEndlessSearchThatGivesNoScore() {
        Client client = searching();
        client.receive("info depth 1 pv e2e4");
        client.receive("info depth 2 pv e2e4");
        QCOMPARE(told(client.deadlinePassed()), "stop");
    }

    void letsAnEngineThatCountsNodesEndByItself() {
        QCOMPARE(told(searching({.limits = {.nodes = 30'000}}).receive("info nodes 30041")), "");
    }

    void isLoadingUntilTheSearchHasBegun() {
        Client client = searching();
        client.receive("info string loading the network");
        QVERIFY(client.isLoading());
        client.receive("info depth 1");
        QVERIFY(!client.isLoading());
    }

    void setsAnalyseModeOnlyForAnalysis() {
        Client client;
        client.search({.purpose = Purpose::Analysis});
        client.receive("option name UCI_AnalyseMode type check default false");
        QCOMPARE(told(client.receive("uciok")),
                 "setoption name UCI_AnalyseMode value true; ucinewgame; isready");
        client.search({});
        QCOMPARE(told(client.receive("readyok")), "setoption name UCI_AnalyseMode value false; isready");
    }

    void sendsOptionsInTheOrderGivenAndElseThreadsFirst() {
        uci::OptionValues given;
        given["Hash"] = "8";
        given["Threads"] = "2";
        given["Contempt"] = "5";
        given["Hash"] = "9";
        QCOMPARE(optionsSent(given), "Hash 9; Threads 2; Contempt 5");
        QCOMPARE(
            optionsSent(uci::OptionValues(std::map<std::string, std::string>(given.begin(), given.end()))),
            "Threads 2; Contempt 5; Hash 9");
    }
};

ADOUBE_TEST(UciClientTest)

} // namespace adoube::test

#include "client_test.moc"

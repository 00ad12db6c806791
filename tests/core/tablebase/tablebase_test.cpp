#include "rules/legal_moves.h"
#include "search/searcher.h"
#include "search/value.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"
#include "tablebase/tablebase.h"
#include "uci/server.h"

#include <QDir>
#include <QTemporaryDir>
#include <thread>

namespace adoube::test {

class TablebaseTest : public QObject {
    Q_OBJECT

    static std::string tables() { return referencePath("syzygy").toStdString(); }

    static void copyTables(const QTemporaryDir& folder, const QString& pattern) {
        for (const QFileInfo& file : QDir(referencePath("syzygy")).entryInfoList({pattern}))
            writeFile(folder.filePath(file.fileName()), readFile(file.filePath()));
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_REFERENCE_DATA(); }

    void everyReferencePositionAgrees() {
        const Tablebase tablebase(tables());
        QVERIFY(tablebase.fileCount() == 70 && tablebase.damagedFiles().empty());
        const QStringList rows =
            QString(readFile(referencePath("syzygy/endgame.epd"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 200);
        for (const QString& row : rows) {
            const Position position = positionOf(row.section(' ', 0, 3) + " 0 1");
            const auto figure = [&](const QString& name) {
                return row.section("; " + name + ' ', 1).section(';', 0, 0).toInt();
            };
            const TableResult result = tablebase.probe(position).value();
            QVERIFY2(indexOf(result.wdl) == figure("wdl") && result.dtz == std::abs(figure("dtz")) &&
                         tablebase.probeWdl(position) == result.wdl,
                     qPrintable(row));
            QCOMPARE(tablebase.probeMoves(position).size(), legalMoves(position).size());
        }
    }

    void theFiftyMoveRuleAndMissingTablesCount() {
        const Tablebase tablebase(tables() + QDir::listSeparator().toLatin1() + tables() + "/five");
        QVERIFY(tablebase.damagedFiles().empty());
        QCOMPARE(tablebase.probe(positionOf("8/8/8/8/8/2k5/8/KBN5 w - - 0 1"))->dtz, 58);
        QVERIFY(tablebase.probe(positionOf("8/8/8/8/8/2k5/8/KBN5 w - - 80 90"))->wdl == Wdl::CursedWin);
        const Position five = positionOf("1K2B3/B7/8/8/2k5/8/4n3/8 w - - 0 1");
        QVERIFY(tablebase.probeWdl(five) == Wdl::CursedWin && !tablebase.probe(five));
        QVERIFY(!tablebase.probe(positionOf("4k3/8/8/8/8/8/8/4K2R w K - 0 1")));
        QVERIFY(tablebase.probe(positionOf("R3k3/8/4K3/8/8/8/8/8 b - - 0 1"))->wdl == Wdl::Loss);
    }

    void aDamagedTableIsNamedAndSkipped_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray whole = readFile(referencePath("syzygy/KQvKR.rtbw"));
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut") << whole.left(5000);
        QTest::newRow("cut to a length that Fathom accepts") << whole.left(64 * 200 + 16);
        QTest::newRow("zeros at the end") << whole.left(9000).leftJustified(whole.size(), '\0');
        QTest::newRow("a web page") << QByteArray("<html>").leftJustified(whole.size(), ' ');
        QTest::newRow("another table") << readFile(referencePath("syzygy/KQvKB.rtbw"));
    }

    void aDamagedTableIsNamedAndSkipped() {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        copyTables(folder, "K?vK.*");
        writeFile(folder.filePath("KQvKR.rtbw"), bytes);
        const Tablebase tablebase(folder.path().toStdString());
        QCOMPARE(tablebase.damagedFiles().size(), 1U);
        QVERIFY(tablebase.damagedFiles()[0].filename() == "KQvKR.rtbw");
        QVERIFY(!tablebase.probeWdl(positionOf("8/8/2r5/2k5/8/8/8/KQ6 w - - 0 1")));
        QVERIFY(tablebase.probe(positionOf("8/8/8/2k5/8/8/8/KQ6 w - - 0 1"))->wdl == Wdl::Win);
    }

    void twoSetsOfTablesMayBeProbedAtOnce() {
        const QTemporaryDir folder;
        copyTables(folder, "KRvK.*");
        const Position queen = positionOf("8/8/8/2k5/8/8/8/KQ6 w - - 0 1");
        std::atomic<int> right = 0;
        const auto probe = [&](const std::string& path, std::optional<Wdl> expected) {
            const Tablebase tablebase(path);
            for (int round = 0; round < 30; ++round)
                right += tablebase.probeWdl(queen) == expected ? 1 : 0;
        };
        {
            const std::jthread other(probe, tables(), Wdl::Win);
            probe(folder.path().toStdString(), std::nullopt);
        }
        QCOMPARE(right, 60);
    }

    void theShallowestSearchWinsWithTheTables() {
        Searcher searcher(1);
        searcher.setResources({.syzygyPath = tables()});
        History history(positionOf("8/8/3r4/3k4/8/8/8/KQ6 w - - 0 1"));
        while (!automaticOutcome(history) && claimableDraws(history).empty())
            history.play(*searcher.search({.history = history, .limits = {.depth = 2}}).move);
        QVERIFY(automaticOutcome(history) == (Outcome{Result::WhiteWins, EndReason::Checkmate}));
    }

    void theSearchSeesAResultBeyondACapture() {
        Searcher searcher(1);
        searcher.setResources({.syzygyPath = tables()});
        const auto scoreOf = [&](const QString& fen) {
            return searcher.search({.history = History(positionOf(fen)), .limits = {.depth = 4}})
                .lines.front()
                .score.centipawnsFor(Color::White);
        };
        QVERIFY(scoreOf("7k/8/8/7P/8/8/n7/KB6 w - - 0 1") < 150);
        QVERIFY(scoreOf("7k/8/8/6P1/8/8/n7/KB6 w - - 0 1") > tablebaseWinValue - maxPly);
    }

    void theEngineTakesThePathAsAnOption() {
        uci::Server server;
        const auto replies = server.receive("setoption name SyzygyPath value " + tables());
        QCOMPARE(std::get<uci::Server::Send>(replies.at(0)).line, "info string found 70 Syzygy files");
        QCOMPARE(std::get<uci::Server::Start>(server.receive("go depth 1").at(0)).resources.syzygyPath,
                 tables());
    }
};

ADOUBE_TEST(TablebaseTest)

} // namespace adoube::test

#include "tablebase_test.moc"

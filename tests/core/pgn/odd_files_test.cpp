#include "pgn/reader.h"
#include "pgn/splitter.h"
#include "pgn/start_tags.h"
#include "pgn/writer.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace adoube::test {

/// Files as other programs and people write them.
class OddFilesTest : public QObject {
    Q_OBJECT

    static std::vector<ParsedGame> gamesOf(std::string text) {
        GameSplitter splitter([&text](std::string& buffer) {
            buffer += text;
            return !std::exchange(text, {}).empty();
        });
        std::vector<ParsedGame> games;
        while (const auto section = splitter.next())
            games.push_back(parseGame(section->text, section->place));
        return games;
    }

    static std::vector<ParsedGame> gamesIn(const QString& name) {
        return gamesOf(readFile(sourcePath("tests/data/" + name)).toStdString());
    }

    static QString lastFenOf(const Game& game) {
        return QString::fromStdString(
            toFen(diagramOf(game.tags()).value_or(game.position(game.endOfLine()).setup())));
    }

private slots:
    void everyCaseReadsAsExpected_data() {
        QTest::addColumn<QStringList>("row");
        const QString table = readFile(sourcePath("tests/data/pgn-cases-2/expected.tsv"));
        for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void everyCaseReadsAsExpected() {
        QFETCH(QStringList, row);
        QStringList fens;
        QString written;
        for (const ParsedGame& parsed : gamesIn("pgn-cases-2/" + row[0])) {
            QVERIFY(parsed.problems.empty());
            fens << lastFenOf(parsed.game);
            const std::string text = writeGame(parsed.game);
            written += QString::fromStdString(text);
            QVERIFY(parsed.form == GameForm::Unplayable || parseGame(text).game.sameTree(parsed.game));
        }
        QCOMPARE(fens.size(), row[1].toInt());
        QCOMPARE(fens.join(" | "), row[2]);
        for (const auto& part : QJsonDocument::fromJson(row[3].toUtf8()).array())
            QVERIFY2(written.simplified().contains(part.toString()), qPrintable(written));
        QVERIFY(!written.contains("{)}"));
    }

    void aDiagramWithoutKingsIsNotPlayed() {
        QCOMPARE(gamesIn("pgn-cases-2/no-kings.pgn").at(0).form, GameForm::Unplayable);
    }

    void unknownCountersAreWrittenAsNumbers() {
        const std::string written = writeGame(gamesIn("pgn-cases-2/fen-dash-counters.pgn").at(0).game);
        QCOMPARE(parseGame(written).game.tags().value("FEN"), "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
    }

    void aChess960FenKeepsItsRights() {
        const QString name = "faults/chess960-midgame.fen";
        const Game game = gamesIn(name).at(0).game;
        QCOMPARE(lastFenOf(game), readFile(sourcePath("tests/data/" + name)).trimmed());
        QCOMPARE(parseGame(writeGame(game)).game.tags().value("Variant"), "Chess960");
    }

    void aStandardGameGainsNoRights() {
        const Game game = parseGame("[Variant \"Standard\"][FEN \"4k3/8/8/8/8/8/8/4K1R1 w K - 0 1\"]").game;
        QVERIFY(game.start().castlingRooks().empty());
    }

    void afterTagsASemicolonOpensAComment() {
        const ParsedGame parsed = gamesIn("faults/semicolon-after-move.pgn").at(0);
        QVERIFY(parsed.problems.empty());
        QCOMPARE(mainLineOf(parsed.game), "e4 e5 Nf3 Nc6 Bb5 Nf6");
        QCOMPARE(parsed.game.notes(parsed.game.mainLine()[2]).after, "2. Nc3 is the Vienna");
        QCOMPARE(parsed.game.notes(parsed.game.mainLine()[4]).after, "a6 is usual");
    }

    void fieldsThatTouchAreParted() {
        const ParsedGame parsed = gamesIn("faults/touching-fields.epd").at(0);
        QVERIFY(parsed.problems.empty());
        QCOMPARE(lastFenOf(parsed.game), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 1 12");
        QCOMPARE(parsed.game.tags().value("Event"), "one; two");
    }

    void aTablesRulesAreNoPasses() {
        const ParsedGame parsed =
            gamesOf("| | White | Black |\n|---|---|---|\n| 1. | e4 | e5 |\n| 2. | Nf3 | --- |\n").at(0);
        QCOMPARE(mainLineOf(parsed.game), "e4 e5 Nf3");
    }

    void aTableWithBlackFirstIsReported() {
        const ParsedGame parsed = gamesOf("Black,White,Move\ne5,e4,1\nNc6,Nf3,2\na6,Bb5,3\n").at(0);
        QCOMPARE(parsed.problems.size(), 1U);
        QCOMPARE(parsed.problems[0].text, "e5");
        QCOMPARE(parsed.problems[0].place.line, 2);
    }
};

ADOUBE_TEST(OddFilesTest)

} // namespace adoube::test

#include "odd_files_test.moc"

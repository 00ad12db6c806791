#include "pgn/comment_commands.h"
#include "storage/game_file.h"
#include "storage/snapshot.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace adoube::test {

class FileSavingTest : public QObject {
    Q_OBJECT

    static GameRecord withComment(const GameRecord& record, std::string_view prose) {
        Game game = record.game();
        setProse(game.notes(game.endOfLine()).after, prose);
        return record.edited(std::move(game));
    }

    QString path() const { return folder_.filePath("games.pgn"); }

    GameFile fileOf(const QByteArray& bytes) {
        writeFile(path(), bytes);
        return *readGameFile(path());
    }

    QTemporaryDir folder_;

private slots:
    void undoingEverythingGivesTheOriginalBytes_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const QFileInfo& file : QDir(sourcePath("tests/data/pgn-cases")).entryInfoList({"*.pgn"}))
            QTest::newRow(qPrintable(file.fileName())) << readFile(file.filePath());
        QTest::newRow("mixed") << QByteArray(
            "From: \xe9\r\r[A \"é\"] 1. e4 *[Variant \"Atomic\"] 1. e4 * bye\x1a");
        QTest::newRow("broken UTF-16") << QByteArray::fromHex("fffe31002e00650034007b0000d87d002a000a0041");
    }

    void undoingEverythingGivesTheOriginalBytes() {
        QFETCH(QByteArray, bytes);
        GameFile file = fileOf(bytes);
        const GameSequence original = file.games;
        std::mt19937 random(static_cast<unsigned>(bytes.size()));
        for (int step = 0; step < 4; ++step) {
            std::vector<GameRecord> games(file.games.begin(), file.games.end());
            GameRecord& record = games[random() % games.size()];
            if (random() % 2 == 0 && record.isPlayable())
                record = withComment(record, "edited");
            else
                games.emplace_back(Game());
            std::swap(games.front(), games[random() % games.size()]);
            file.games = GameSequence(games);
            file = *saveGameFile(file, path());

            const GameFile saved = *readGameFile(path());
            QCOMPARE(saved.games.size(), file.games.size());
            for (std::size_t i = 0; i < saved.games.size(); ++i)
                QVERIFY2(saved.games[i].game().sameTree(file.games[i].game()), readFile(path()));
        }
        file.games = original;
        QVERIFY(saveGameFile(*restoreSnapshot(snapshotOf(file)), path()));
        QCOMPARE(readFile(path()), bytes);
    }

    void anEditTouchesOnlyItsGame() {
        const QByteArray above = "[Event \"a\"]\r\n1.e4   Ke3 ?\r\n\r\nA note\r\n";
        const QByteArray below = "\r\n\r\n\r\n[Event \"c\"] 1.c4 *\r\nThe end";
        GameFile file = fileOf(above + "[Odd \"b\"]\r\n[Event \"b\"] 1.d4 {[%odd 1]} Ke3 {lost?} *" + below);
        file.games.replace(
            1, 1,
            {withComment(file.games[1], "New " + proseOf(file.games[1].game().notes(NodeId{1}).after))});
        QVERIFY(saveGameFile(file, path()));
        const QByteArray saved = readFile(path());
        QVERIFY(saved.startsWith(above + "[Event \"b\"]\r\n"));
        QVERIFY(saved.endsWith("[Odd \"b\"]\r\n\r\n1. d4 {[%odd 1] New Ke3 (lost?)} *" + below));
    }

    void aLackingCharacterLeadsToUtf8() {
        const QByteArray bytes = "[White \"R\xe9ti\"] *\n\n[White \"b\"] *\n";
        GameFile file = fileOf(bytes);
        file.games.replace(1, 1, {withComment(file.games[1], "é ♘")});
        const FileError error = saveGameFile(file, path()).error();
        QCOMPARE(error.fault, FileFault::Unencodable);
        QCOMPARE(error.detail, "♘");
        QCOMPARE(readFile(path()), bytes);

        file.encoding = TextEncoding::utf8();
        QVERIFY(saveGameFile(file, path()));
        QVERIFY(readFile(path()).startsWith("[White \"Réti\"] *\n\n") && readFile(path()).contains("{é ♘}"));
    }

    void aChangeByAnotherProgramIsNoticed() {
        const GameFile file = fileOf("1. e4 *");
        writeFile(path(), "1. d4 *");
        QCOMPARE(saveGameFile(file, folder_.path() + "/./games.pgn").error().fault, FileFault::ChangedOnDisk);
        QCOMPARE(readFile(path()), "1. d4 *");
        const auto saved = saveGameFile(file, path(), {Overwrite::Always});
        QCOMPARE(saved->games[0], file.games[0]);
        QVERIFY(saveGameFile(*saved, path()));
    }

    void aSnapshotHoldsTheEdits() {
        GameFile file = fileOf("Above\n[White \"R\xe9ti\"] 1. e4 *\n[White \"b\"] 1. d4 Ke3 *\n");
        file.games.replace(0, 1, {withComment(file.games[0], "é")});
        file.games.append({GameRecord(gameAt(oddsOf(OddsKind::Knight)))});
        QByteArray snapshot = snapshotOf(file);
        const GameFile restored = *restoreSnapshot(snapshot);
        QCOMPARE(restored.path, path());
        QCOMPARE(restored.games[1].problems().front().place.line, 3);
        QVERIFY(saveGameFile(restored, path()) && saveGameFile(file, path() + ".direct"));
        QCOMPARE(readFile(path()), readFile(path() + ".direct"));

        QVERIFY(!restoreSnapshot(snapshot.chopped(1)) && !restoreSnapshot({}));
        QVERIFY(!restoreSnapshot(snapshot.replace("Above", "above")));
    }

    void appendingFollowsTheFile() {
        const QByteArray bytes = readFile(sourcePath("tests/data/pgn-cases/utf16-bom.pgn"));
        writeFile(path(), bytes);
        QVERIFY(!appendGame(path(), gameAt(oddsOf(OddsKind::Rook))));
        QVERIFY(readFile(path()).startsWith(bytes));
        QCOMPARE(readGameFile(path())->games[2].odds(), oddsOf(OddsKind::Rook));
    }
};

ADOUBE_TEST(FileSavingTest)

} // namespace adoube::test

#include "file_saving_test.moc"

#include "storage/game_file.h"
#include "storage/snapshot.h"
#include "storage/transcoding.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

namespace adoube::test {

class BookFileTest : public QObject {
    Q_OBJECT

    static inline const QString book = "Preface.\r\n\r\nGAME 1.\r\nWhite: Löwe. Black: Birch.\r\n\r\n1. P–K4 "
                                       "  P–K4\r\n2. P–Q4   P×P\r\n3. N–B3\r\n\r\n"
                                       "GAME 2.\r\n\r\nMove 1 as in Game 1.\r\n\r\n2. P. to K. B’s 4th.\r\n";
    static constexpr Move kingsKnight{Square::G1, Square::F3};

    GameFile opened(const QByteArray& bytes) {
        writeFile(folder_.filePath("book.txt"), bytes);
        return *readGameFile(folder_.filePath("book.txt"));
    }

    QTemporaryDir folder_;

private slots:
    void recognisesABookInEveryEncoding() {
        for (const TextEncoding encoding :
             {TextEncoding::utf8(), TextEncoding::western(), TextEncoding::utf16LittleEndian(),
              TextEncoding::utf16BigEndian()}) {
            const GameFile file =
                opened(QByteArray::fromStdString(release(*encode(book.toStdString(), encoding), encoding)));
            QCOMPARE(file.games.size(), 2U);
            QCOMPARE(file.games[0].tags().value("White"), "Löwe");
            QCOMPARE(mainLineOf(file.games[0].game()), "e4 e5 d4 exd4 Nf3");
            QCOMPARE(mainLineOf(file.games[1].game()), "e4 e5 f4");
            QCOMPARE(file.games[0].problems().at(0).place, (TextPlace{8, 4}));
        }
    }

    void findsTheFirstScoreAfterALongPreface() {
        const GameFile file =
            opened(QByteArray("Nothing happens on this line.\n").repeated(5'000) + '\n' + book.toUtf8());
        QCOMPARE(file.games.size(), 2U);
    }

    void leavesPgnThatQuotesABookAlone() {
        const auto file = readGameText("1. e4 {The book has 1. P-K4 P-K4 2. N-KB3 N-QB3 3. B-N5.} e5 *");
        QVERIFY(!file->games[0].isPrinted());
        QVERIFY(!file->games[0].printed());
    }

    void settlingADoubtEndsItsProblem() {
        const GameRecord record = readGameText(book)->games[0];
        QCOMPARE(record.problems().at(0).fault, PgnFault::SeveralReadings);
        const GameRecord settled = record.settled(4, Move(Square::B1, Square::C3));
        QCOMPARE(mainLineOf(settled.game()), "e4 e5 d4 exd4 Nc3");
        QVERIFY(settled.problems().empty());
        const auto printed = settled.printed();
        QCOMPARE(printed->reading.phrases.at(3).of(printed->text), "P×P");
        QVERIFY(printed->reading.doubts.at(0).isSettled);
        QCOMPARE(mainLineOf(settled.settled(4, kingsKnight).game()), "e4 e5 d4 exd4 Nf3");
        QVERIFY(!settled.edited(settled.game()).isPrinted());
    }

    void savesPgnAndNeverOverTheBook() {
        const GameFile file = opened(book.toUtf8());
        QCOMPARE(saveGameFile(file, file.path).error().fault, FileFault::NotInPlace);
        QCOMPARE(readFile(file.path), book.toUtf8());

        QVERIFY(saveGameFile(file, folder_.filePath("games.pgn")));
        const auto saved = readGameFile(folder_.filePath("games.pgn"));
        QCOMPARE(saved->games.size(), 2U);
        for (std::size_t i = 0; i < 2; ++i) {
            QCOMPARE(saved->games[i].form(), GameForm::Score);
            QVERIFY(saved->games[i].game().sameTree(file.games[i].game()));
        }
    }

    void aSnapshotKeepsDecisions() {
        GameFile file = opened(book.toUtf8());
        file.games.replace(0, 1, {file.games[0].settled(4, Move(Square::B1, Square::C3))});
        const auto restored = restoreSnapshot(snapshotOf(file));
        QVERIFY(!restored->savesInPlace);
        QVERIFY(restored->games[0].printed()->reading.doubts.at(0).isSettled);
        QCOMPARE(mainLineOf(restored->games[0].game()), "e4 e5 d4 exd4 Nc3");
        QCOMPARE(mainLineOf(restored->games[1].game()), "e4 e5 f4");
    }
};

ADOUBE_TEST(BookFileTest)

} // namespace adoube::test

#include "book_file_test.moc"

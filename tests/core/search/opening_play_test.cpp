#include "search/polyglot.h"
#include "search/polyglot_keys.h"
#include "search/searcher.h"
#include "support/files.h"
#include "support/positions.h"
#include "support/test_runner.h"

#include <QDataStream>
#include <QTemporaryDir>

#include <set>

namespace adoube::test {

class OpeningPlayTest : public QObject {
    Q_OBJECT

    static Position after(const QString& moves) { return historyOf(startFen, moves).current(); }

private slots:
    void keysAreThoseOfTheFormat() {
        QCOMPARE(polyglotKey({}), 0x463b96181691fc9cULL);
        QCOMPARE(polyglotKey(after("e4")), 0x823c9b50fd114196ULL);
        QCOMPARE(polyglotKey(after("e4 d5 e5 f5")), 0x22a48b5a8e47ff78ULL);
        QCOMPARE(polyglotKey(after("a4 b5 h4 b4 c4")), 0x3c8123ea7b067637ULL);
    }

    void aPinnedPawnCountsForEnPassant() {
        const History pinned = historyOf("4k3/3p4/8/K3P2r/8/8/8/8 b", "d5");
        QVERIFY(!pinned.current().enPassant());
        const std::uint64_t withFileD = polyglotKey(pinned.current()) ^ polyglotKeys[772 + 3];
        QCOMPARE(polyglotKey(pinned.current(), squareJustPassed(pinned)), withFileD);
        const History apart = historyOf(startFen, "e4");
        QCOMPARE(polyglotKey(apart.current(), squareJustPassed(apart)), polyglotKey(apart.current()));

        const QTemporaryDir folder;
        QByteArray bytes;
        // In octal, a5a4.
        QDataStream(&bytes, QIODevice::WriteOnly)
            << quint64{withFileD} << quint16{04030} << quint16{1} << quint32{0};
        writeFile(folder.filePath("book.bin"), bytes);
        Searcher searcher(1);
        searcher.setResources({.bookFile = folder.filePath("book.bin").toStdString()});
        SearchRequest request{.history = pinned, .limits = {.depth = 1}, .opening = OpeningPlay::Varied};
        QVERIFY(searcher.search(request).lines.empty());
        request.history = History(pinned.current());
        QVERIFY(!searcher.search(request).lines.empty());
        request.startEnPassantSquare = Square::D6;
        QVERIFY(searcher.search(request).lines.empty());
    }

    void debiansBookIsFollowed() {
        const std::string book = "/usr/share/games/gnuchess/book.bin";
        if (!isPolyglotBook(book))
            QSKIP("gnuchess-book is not installed.");
        QCOMPARE(bookEntries(book, {}).size(), 13U);
        const History lopez = historyOf(startFen, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
        QCOMPARE(bookEntries(book, lopez.current()).front().move, moveOf(lopez.current(), "O-O"));
        Searcher searcher(1);
        searcher.setResources({.bookFile = book});
        QCOMPARE(
            searcher.search({.history = lopez, .limits = {.depth = 3}, .opening = OpeningPlay::Varied}).nodes,
            0U);
        QVERIFY(searcher.search({.history = lopez, .limits = {.depth = 3}}).nodes > 0);
    }

    void aDamagedBookGivesNoBadMove() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("book.bin").toStdString();
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        // In octal: no move, e2e5, a promotion to nothing, and e2e4.
        for (const int move : {0, 01444, 071434, 01434})
            out << quint64{polyglotKey({})} << static_cast<quint16>(move) << quint16{1} << quint32{0};
        writeFile(folder.filePath("book.bin"), bytes);
        QCOMPARE(bookEntries(path, {}).size(), 1U);
        writeFile(folder.filePath("book.bin"), bytes.chopped(1));
        QVERIFY(!isPolyglotBook(path) && bookEntries(path, {}).empty());
    }

    void withoutABookNoTwoGamesBeginAlike() {
        std::set<PositionKey> reached;
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            Searcher searcher(seed);
            History game;
            for (int ply = 0; ply < 12; ++ply)
                game.play(
                    *searcher
                         .search({.history = game, .limits = {.nodes = 5000}, .opening = OpeningPlay::Varied})
                         .move);
            reached.insert(game.current().key());
        }
        QCOMPARE(reached.size(), 10U);
    }
};

ADOUBE_TEST(OpeningPlayTest)

} // namespace adoube::test

#include "opening_play_test.moc"

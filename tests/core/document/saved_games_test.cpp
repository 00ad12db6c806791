#include "document/edits.h"
#include "pgn/writer.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

namespace adoube::test {

/// Whatever is done to a file's games, what is saved reads back as the games that were shown.
class SavedGamesTest : public QObject {
    Q_OBJECT

    /// The export format leaves out the differences that do not count, such as a missing tag against "?".
    static QStringList textsOf(const GameSequence& games) {
        QStringList texts;
        for (const GameRecord& record : games)
            texts << QString::fromStdString(writeGame(record.game()));
        return texts;
    }

    static void rearrange(Document& document, std::mt19937& random) {
        const std::size_t count = document.file().games.size();
        document.selectGame(random() % count);
        switch (random() % 8) {
        case 0:
        case 1: edits::deleteGame(document); break;
        case 2: edits::addGame(document, Game()); break;
        case 3: edits::setCommentAfter(document, "a note"); break;
        case 4: document.undo(); break;
        default: edits::moveGame(document, random() % count);
        }
    }

    GameFile opened(const QByteArray& bytes, const ReadOptions& options = {}) const {
        writeFile(folder_.filePath("opened.pgn"), bytes);
        return *readGameFile(folder_.filePath("opened.pgn"), options);
    }

    QStringList savedAndRead(const GameFile& file) const {
        const QString path = folder_.filePath("saved.pgn");
        const auto saved = saveGameFile(file, path, {.overwrite = Overwrite::Always});
        const auto read = readGameFile(path);
        return saved && read ? textsOf(read->games) : QStringList();
    }

    static QByteArray randomFile(std::mt19937& random) {
        static const QByteArrayList parts{
            "1. e4 e5",
            "1. d4 d5 1-0",
            "c4 c5 Nc3 *",
            "Nf3 Nf6 g3",
            "1. c4 c5 {cut off",
            "1. b3 (1. b4 e5",
            "1. g3 ; to the end of the line",
            "{An introduction.} 1. f4 0-1",
            "[White \"Tags only\"]\n[Black \"D\"]",
            "[Black \"Other tags only\"]",
            "[White \"No result\"]\n\n1. a3 a6",
            "[Event \"Whole\"]\n[Result \"1-0\"]\n\n1. h3 {a note} h6 1-0",
            "[Event \"Unclosed\"]\n\n1. h4 {never closed 1-0",
            "[Event \"Other\"]\n[Variant \"Atomic\"]\n\n1. e4 e5",
            "[Event \"Illegal\"]\n\n1. e4 Ke3 2. d4",
            "Some words that are no game.",
        };
        QByteArray bytes = "[Event \"First\"]\n\n1. a4 *\n\n";
        for (auto left = 2 + random() % 5; left > 0; --left)
            bytes +=
                parts[static_cast<qsizetype>(random() % static_cast<std::size_t>(parts.size()))] + "\n\n";
        bytes.chop(static_cast<qsizetype>(random() % 3));
        return random() % 4 == 0 ? bytes.replace("\n", "\r\n") : bytes;
    }

    QTemporaryDir folder_;

private slots:
    void neighboursAreNotMerged_data() {
        QTest::addColumn<std::size_t>("game");
        QTest::addColumn<bool>("isDeleted");
        QTest::newRow("merge-delete-game-2.pgn") << std::size_t{1} << true;
        QTest::newRow("merge-empty-game-3-up.pgn") << std::size_t{2} << false;
        QTest::newRow("merge-move-game-3-up.pgn") << std::size_t{2} << false;
    }

    void neighboursAreNotMerged() {
        QFETCH(std::size_t, game);
        QFETCH(bool, isDeleted);
        Document document;
        document.open(*readGameFile(sourcePath("tests/data/faults/") + QTest::currentDataTag()), game);
        isDeleted ? edits::deleteGame(document) : edits::moveGame(document, game - 1);
        QCOMPARE(document.file().games.size(), isDeleted ? 2U : 3U);
        QCOMPARE(savedAndRead(document.file()), textsOf(document.file().games));
    }

    void anyListOfEditsReadsBackAsShown() {
        std::mt19937 random(1858);
        const IndexCache everything{.folder = folder_.filePath("cache"), .leastFileSize = 0};
        for (int round = 0; round < 600; ++round) {
            const QByteArray bytes = randomFile(random);
            Document document;
            document.open(
                opened(bytes, {.cache = round % 20 == 0 ? std::optional(everything) : std::nullopt}));
            for (auto left = 1 + random() % 5; left > 0; --left)
                rearrange(document, random);
            const QStringList read = savedAndRead(document.file());
            QVERIFY2(read == textsOf(document.file().games),
                     bytes + "\n== was saved as\n" + readFile(folder_.filePath("saved.pgn")));
        }
    }

    void theSampleFilesReadBackAsShownWhenMixed() {
        std::mt19937 random(1851);
        GameSequence all;
        for (const QFileInfo& file : QDir(sourcePath("tests/data/pgn-cases")).entryInfoList({"*.pgn"}))
            all.append(readGameFile(file.filePath())->games);
        QVERIFY(all.size() > 36);
        std::vector<std::size_t> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        for (int round = 0; round < 20; ++round) {
            std::ranges::shuffle(order, random);
            const GameSequence mixed = all.selection(order);
            QCOMPARE(savedAndRead({.games = mixed}), textsOf(mixed));
        }
    }

    void anAppendedGameJoinsNoOther() {
        std::mt19937 random(1849);
        Game added;
        addLine(added, "g4");
        for (int round = 0; round < 200; ++round) {
            const QByteArray bytes = randomFile(random);
            const GameFile file = opened(bytes);
            QVERIFY(!appendGame(file.path, added));
            QVERIFY2(textsOf(readGameFile(file.path)->games) ==
                         textsOf(file.games) << QString::fromStdString(writeGame(added)),
                     readFile(file.path));
        }
    }

    void aScoreInASentenceSurvivesASecondGame() {
        Document document;
        document.open(opened("He played 1. e4 e5 2. Nf3 Nc6\n"));
        edits::addGame(document, Game());
        QCOMPARE(savedAndRead(document.file()), textsOf(document.file().games));
    }
};

ADOUBE_TEST(SavedGamesTest)

} // namespace adoube::test

#include "saved_games_test.moc"

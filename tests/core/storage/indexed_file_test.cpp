#include "library/query.h"
#include "pgn/comment_commands.h"
#include "storage/indexer.h"
#include "storage/snapshot.h"
#include "support/archives.h"
#include "support/files.h"
#include "support/random_collection.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

namespace adoube::test {

class IndexedFileTest : public QObject {
    Q_OBJECT

    QString path(const QString& name = "games.pgn") const { return folder_->filePath(name); }
    QString indexPath() const { return cache_.pathFor(path()); }
    GameFile indexed(const QString& name = "games.pgn") const {
        return *readGameFile(path(name), {.cache = cache_});
    }

    /// All that a user could notice of each game, and of its entry in the index.
    static QStringList portraitOf(const GameFile& file) {
        QStringList portrait;
        const CollectionIndex collectionIndex = file.games.collectionIndex();
        for (const GameRecord& record : file.games) {
            const IndexedGame entry = collectionIndex[static_cast<std::size_t>(portrait.size())];
            std::string text = writeGame(record.game()) + std::string(entry.text(Field::White)) +
                               std::to_string(entry.moves().size()) + ' ' +
                               std::to_string(entry.entry().problemCount);
            for (const PgnProblem& problem : record.problems())
                text += ' ' + std::to_string(problem.place.line) + ':' + std::to_string(problem.place.column);
            portrait << QString::fromStdString(text);
        }
        return portrait;
    }

    static void annotate(GameFile& file, std::size_t number, std::string_view prose = "Edited") {
        Game game = file.games[number].game();
        setProse(game.notes(game.endOfLine()).after, prose);
        file.games.replace(number, 1, {file.games[number].edited(game)});
    }

    /// How many batches of the file an indexer has to read, with the help of that index.
    std::size_t batchesReadAfter(const IndexFile& earlier) const {
        QFile file(path());
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The file cannot be opened");
        const ReadOptions options{.cache = cache_};
        Indexer indexer(file, {}, options, &earlier, nullptr);
        indexer.readRest();
        return indexer.parsedBatches();
    }

    std::optional<QTemporaryDir> folder_;
    IndexCache cache_;
    const QByteArray pgn_ = pgnOf(randomCollection(2, 240));

private slots:
    void init() {
        folder_.emplace();
        cache_ = {.folder = folder_->filePath("cache"), .leastFileSize = 0, .batchSize = 6000};
        writeFile(path(), pgn_);
    }

    void itHoldsWhatAWholeReadingHolds_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("batchSize");
        QTest::newRow("random") << pgn_ << 6000;
        QTest::newRow("a mark and CR LF") << "\xef\xbb\xbf" + QByteArray(pgn_).replace("\n", "\r\n") << 6000;
        QTest::newRow("CR") << QByteArray(pgn_).replace("\n", "\r") << 6000;
        QTest::newRow("Latin-1") << QString(pgn_).toLatin1() << 6000;
        QTest::newRow("one line") << pgn_.simplified() << 6000;
        QTest::newRow("games quoted in comments")
            << QByteArray("[Event \"a\"]\n\n1. e4 {As in 1-0\n\n[Event \"b\"]\n\n1. d4 *\n\n} *\n\n")
                   .repeated(50)
            << 100;
        for (const QString& folder : {sourcePath("tests/data/pgn-cases"), referencePath("pgn-public")}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.pgn"}))
                QTest::newRow(qPrintable(QDir(folder).dirName() + '/' + file.fileName()))
                    << readFile(file.filePath()) << 500;
        }
    }

    void itHoldsWhatAWholeReadingHolds() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, batchSize);
        cache_.batchSize = static_cast<std::size_t>(batchSize);
        writeFile(path(), bytes);
        const auto whole = readGameFile(path());
        const auto file = readGameFile(path(), {.cache = cache_});
        QCOMPARE(bool(file), bool(whole));
        if (!file)
            return;
        QCOMPARE(portraitOf(*file), portraitOf(*whole));
        QCOMPARE(file->encoding.name(), whole->encoding.name());
        QVERIFY(file->stamp == whole->stamp && file->savesInPlace == whole->savesInPlace);
        QVERIFY(saveGameFile(*file, path("copy.pgn")));
        QVERIFY(!file->savesInPlace || file->games.empty() || readFile(path("copy.pgn")) == bytes);
    }

    void theFirstGamesComeAheadAndASecondOpeningReadsNothing() {
        std::size_t previewed = 0;
        std::atomic<double> done = 0;
        const ReadOptions options{
            .cache = cache_,
            .progress = [&](double share) { done = share; },
            .preview =
                [&](const GameFile& first) { previewed = first.savesInPlace ? 0 : first.games.size(); }};
        QVERIFY(readGameFile(path(), options)->games.isStored());
        QVERIFY(previewed > 0 && previewed < 40);
        QCOMPARE(done.exchange(0), 1.0);
        QCOMPARE(readGameFile(path(), options)->games.size(), 240U);
        QCOMPARE(done.load(), 0.0);
    }

    void aDamagedIndexIsOnlyAMissingOne() {
        const QStringList expected = portraitOf(indexed());
        const QByteArray sound = readFile(indexPath());
        std::mt19937 random(3);
        for (int round = 0; round < 18; ++round) {
            QByteArray bytes = sound;
            // The directory and the trailer are small, and need their share of the harm.
            const auto at =
                bytes.size() - 1 -
                static_cast<qsizetype>(random() % (round < 9 ? static_cast<std::size_t>(bytes.size()) : 300));
            if (round % 3 == 0)
                bytes.truncate(round == 0 ? 0 : at);
            else
                bytes[at] = static_cast<char>(bytes[at] ^ 0x10);
            QVERIFY(QFile::remove(indexPath()));
            writeFile(indexPath(), bytes);
            QCOMPARE(portraitOf(indexed()), expected);
        }
        QFile::remove(indexPath());
        writeFile(indexPath(), QByteArray(sound).replace("Adoube index 2", "Adoube index 3"));
        QCOMPARE(portraitOf(indexed()), expected);
        QVERIFY(readFile(indexPath()).startsWith("Adoube index 2"));
        QCOMPARE(readFile(path()), pgn_);
    }

    void aReleasedIndexOfAnEarlierLayoutIsRebuilt() {
        writeFile(path(), readFile(sourcePath("tests/data/stored/notes.pgn")));
        QVERIFY(QDir().mkpath(cache_.folder));
        writeFile(indexPath(), readFile(sourcePath("tests/data/stored/notes-2.index")));
        QVERIFY(!IndexFile::open(indexPath()));
        QCOMPARE(portraitOf(indexed()), portraitOf(*readGameFile(path())));
        QVERIFY(IndexFile::open(indexPath()));
    }

    void anIndexSpoiltWhileOpenChangesNoGame() {
        const QStringList expected = portraitOf(*readGameFile(path()));
        const std::size_t hits = search(indexed().games.collectionIndex(), {{.player = "anderssen"}}).size();
        QVERIFY(hits > 0);
        for (const qsizetype size : {qsizetype{0}, readFile(indexPath()).size()}) {
            const GameFile file = indexed();
            writeFile(indexPath(), QByteArray(size, '\xff'));
            QCOMPARE(portraitOf(file), expected);
            QCOMPARE(search(file.games.collectionIndex(), {{.player = "anderssen"}}).size(), hits);
        }
    }

    void textSpoiltWhileOpenIsKnownToBeLost() {
        writeFile(path("games.gz"), compressed(pgn_));
        for (const auto& [name, holder] :
             {std::pair("games.gz", cache_.pathFor(path("games.gz"))), {"games.pgn", path()}}) {
            const GameFile file = indexed(name);
            for (const qsizetype size : {readFile(holder).size(), qsizetype{0}}) {
                writeFile(holder, QByteArray(size, ' '));
                QVERIFY(std::ranges::all_of(file.games, &GameRecord::isLost));
                QCOMPARE(saveGameFile(file, path("copy.pgn")).error().fault, FileFault::TextChanged);
            }
        }
        QVERIFY(indexed("games.gz").games[0].isPlayable());
    }

    void aChangeOfTheSameSizeAndDateIsNoticed() {
#ifdef Q_OS_WIN
        QSKIP("On Windows, Qt gives a file's modification time as the time of its last change.");
#endif
        indexed();
        const QDateTime date = QFileInfo(path()).lastModified();
        writeFile(path(), QByteArray(pgn_).replace("Anderssen", "Zukertort"));
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(date, QFile::FileModificationTime));
        QVERIFY(!search(indexed().games.collectionIndex(), {{.player = "zukertort"}}).empty());
    }

    void growthAndEditsCostOnlyTheirOwnBatches() {
        GameFile file = indexed();
        const IndexFile earlier = *IndexFile::open(indexPath());
        QVERIFY(earlier.directory().rows.size() > 15);
        annotate(file, 100);
        const auto saved = saveGameFile(file, path(), {.cache = cache_});
        QCOMPARE(batchesReadAfter(earlier), 1U);
        QCOMPARE(batchesReadAfter(*IndexFile::open(indexPath())), 0U);
        QCOMPARE(portraitOf(*saved), portraitOf(file));

        writeFile(path(), pgn_ + pgnOf(randomCollection(7, 3)));
        QVERIFY(batchesReadAfter(earlier) <= 2);
        QCOMPARE(indexed().games.size(), 243U);
    }

    void editsAreSavedAsForAFileInMemory() {
        writeFile(path(), QString(pgn_).toLatin1().replace("\n\n[", "\n["));
        for (const TextEncoding encoding : {TextEncoding::western(), TextEncoding::utf8()}) {
            QByteArrayList written;
            for (GameFile file : {indexed(), *readGameFile(path())}) {
                annotate(file, 0, "é");
                annotate(file, 239);
                file.games.replace(50, 30, file.games.selection(std::vector<std::size_t>{200, 7, 8}));
                file.games = file.games.without(std::vector<std::size_t>{3, 120});
                file.encoding = encoding;
                QVERIFY(saveGameFile(file, path("copy.pgn")));
                written << readFile(path("copy.pgn"));
            }
            QCOMPARE(written[0], written[1]);
        }
    }

    void aStraySignDoesNotSettleTheCodePage() {
        writeFile(path(),
                  "1. e4 {\x85} *\n\n" + QByteArray("[Event \"a\"] 1. d4 *\n\n").repeated(1000) +
                      "[White \"\xca\xe0\xf0\xef\xee\xe2 \xc0\xed\xe0\xf2\xee\xeb\xe8\xe9\"] 1. c4 *\n");
        const GameFile file = indexed();
        QCOMPARE(file.encoding.name(), "Windows-1251");
        QCOMPARE(search(file.games.collectionIndex(), {{.player = "карпов"}}).size(), 1U);
    }

    void aClosingNoteOutlivesEditsOfAGameAddedAfterIt() {
        writeFile(path(), pgn_ + "That is all.\n");
        GameFile file = indexed();
        const GameRecord added{Game()};
        file.games.append({added});
        file = *saveGameFile(file, path(), {.cache = cache_});
        file.games.replace(240, 1, {added.edited(gameAt(oddsOf(OddsKind::Rook)))});
        QVERIFY(saveGameFile(file, path(), {.cache = cache_}));
        QCOMPARE(readFile(path()).count("That is all."), 1);
    }

    void aFileRewrittenInPlaceIsNeverCopiedWrongly() {
        GameFile file = indexed();
        annotate(file, 5);
        const QByteArray snapshot = snapshotOf(file);
        const QByteArray other = "[Event \"Another\"] 1. d4 *\n\n" + pgn_.first(pgn_.size() / 2);
        writeFile(path(), other);
        QVERIFY(file.games[6].isLost() && !file.games[6].isPlayable());
        QCOMPARE(saveGameFile(file, path()).error().fault, FileFault::ChangedOnDisk);
        QCOMPARE(saveGameFile(file, path(), {Overwrite::Always}).error().fault, FileFault::TextChanged);
        QCOMPARE(readFile(path()), other);
        const GameFile rescued = *restoreSnapshot(snapshot, cache_);
        QVERIFY(rescued.path.isEmpty());
        QCOMPARE(portraitOf(rescued), QStringList{portraitOf(file)[5]});
    }

    void aSnapshotIsSmallAndBringsAllBack() {
        GameFile file = indexed();
        const GameSequence original = file.games;
        annotate(file, 5);
        file.games.replace(90, 2, {});
        QVERIFY(snapshotOf(file).size() < 4000);
        QCOMPARE(portraitOf(*restoreSnapshot(snapshotOf(file), cache_)), portraitOf(file));

        // Undoing past a save brings back text that the file no longer has.
        file = *saveGameFile(file, path(), {.cache = cache_});
        file.games = original;
        QVERIFY(saveGameFile(*restoreSnapshot(snapshotOf(file), cache_), path()));
        QCOMPARE(readFile(path()), pgn_);
    }

    void anArchiveIsIndexedWithItsText() {
        if (installedProgram("tar").isEmpty())
            QSKIP("tar is not installed.");
        const QByteArray latin = QString(pgn_).toLatin1();
        writeFile(path("a.pgn"), latin.trimmed());
        writeFile(path("b.pgn"), "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(QString(pgn_).utf16()),
                                                         2 * QString(pgn_).size()));
        QCOMPARE(runProgram(installedProgram("tar"),
                            {"-czf", path("all.tar.gz"), "-C", path(""), "a.pgn", "b.pgn"})
                     .exitCode,
                 0);
        const QStringList expected = portraitOf(*readGameFile(path("all.tar.gz")));
        for (const QString& folder : {cache_.folder, cache_.folder, QString()}) {
            cache_.folder = folder;
            const GameFile file = indexed("all.tar.gz");
            QVERIFY(file.games.isStored() && !file.savesInPlace);
            QCOMPARE(portraitOf(file), expected);
        }
    }

    void theCacheKeepsWithinItsBoundAndLosesTheLeastUsed() {
        const QStringList names{"games.pgn", "b.pgn", "c.pgn"};
        for (const QString& name : names)
            writeFile(path(name), pgn_);
        indexed();
        cache_.mostBytes = QFileInfo(indexPath()).size() * 5 / 2;
        indexed(names[1]);
        // The first is made the older, so that only its being used again can save it.
        for (const auto& [name, days] : {std::pair(names[0], -2), {names[1], -1}}) {
            QFile index(cache_.pathFor(path(name)));
            QVERIFY(index.open(QIODevice::ReadOnly));
            QVERIFY(index.setFileTime(QDateTime::currentDateTimeUtc().addDays(days),
                                      QFile::FileModificationTime));
        }
        indexed(names[0]);
        indexed(names[2]);
        QCOMPARE(QDir(cache_.folder).entryList(QDir::Files).size(), 2);
        QVERIFY(!QFileInfo::exists(cache_.pathFor(path("b.pgn"))));
    }

    void aCacheThatCannotBeWrittenCostsNothing() {
        cache_.folder = path() + "/under a file";
        QCOMPARE(portraitOf(indexed()), portraitOf(*readGameFile(path())));
    }

    void aCancelLeavesNoIndex() {
        std::stop_source stop;
        const auto file =
            readGameFile(path(), {.stop = stop.get_token(), .cache = cache_, .preview = [&](const GameFile&) {
                                      stop.request_stop();
                                  }});
        QCOMPARE(file.error().fault, FileFault::Cancelled);
        QCOMPARE(QDir(cache_.folder).entryList(QDir::Files), QStringList());
    }
};

ADOUBE_TEST(IndexedFileTest)

} // namespace adoube::test

#include "indexed_file_test.moc"

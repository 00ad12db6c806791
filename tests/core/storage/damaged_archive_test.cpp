#include "storage/game_file.h"
#include "support/archives.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

#include <zstd.h>

namespace adoube::test {

class DamagedArchiveTest : public QObject {
    Q_OBJECT

    static constexpr int gameCount = 4000;

    static QByteArray flipped(QByteArray bytes, qsizetype at) {
        bytes[at] = static_cast<char>(bytes[at] ^ 1);
        return bytes;
    }

    static QByteArray flippedFromEnd(const QByteArray& bytes, qsizetype distance) {
        return flipped(bytes, bytes.size() - distance);
    }

    static QByteArray zstdWithChecksum(const QByteArray& text) {
        QByteArray bytes(text.size(), '\0');
        const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                              ZSTD_freeCCtx);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        const auto size = static_cast<std::size_t>(text.size());
        return bytes.first(
            static_cast<qsizetype>(ZSTD_compress2(context.get(), bytes.data(), size, text.data(), size)));
    }

    /// Read whole, then indexed, then from that index.
    QList<Expected<GameFile, FileError>> readings(const QByteArray& bytes) const {
        const QTemporaryDir cacheFolder;
        const ReadOptions indexed{
            .cache = IndexCache{.folder = cacheFolder.path(), .leastFileSize = 0, .batchSize = 20'000}};
        writeFile(path_, bytes);
        return {readGameFile(path_), readGameFile(path_, indexed), readGameFile(path_, indexed)};
    }

    QTemporaryDir folder_;
    const QString path_ = folder_.filePath("games");
    const QByteArray pgn_ = numberedGames(gameCount);

private slots:
    void everyWholeGameIsGivenWithTheDamage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("games");
        const QByteArray gzip = compressed(pgn_);
        const QByteArray bzip2 = compressed(pgn_, ARCHIVE_FILTER_BZIP2);
        const QByteArray xz = compressed(pgn_, ARCHIVE_FILTER_XZ);
        const QByteArray zstd = zstdWithChecksum(pgn_);
        const QByteArray zip = packed("zip", ARCHIVE_FILTER_NONE, {{"a.pgn", pgn_}});
        const QByteArray tar = packed("ustar", ARCHIVE_FILTER_NONE, {{"a.pgn", pgn_}});
        QTest::newRow("gzip's checksum") << flippedFromEnd(gzip, 6) << gameCount;
        QTest::newRow("gzip's length") << flippedFromEnd(gzip, 2) << gameCount;
        QTest::newRow("gzip's checksum, within gzip") << compressed(flippedFromEnd(gzip, 6)) << gameCount;
        QTest::newRow("gzip's checksum, after tar") << flippedFromEnd(compressed(tar), 6) << gameCount;
        QTest::newRow("gzip's second header") << gzip + flipped(gzip, 0) << gameCount;
        QTest::newRow("bzip2's checksum") << flippedFromEnd(bzip2, 3) << gameCount;
        QTest::newRow("xz's checksum") << flippedFromEnd(xz, 28) << gameCount;
        QTest::newRow("zstd's checksum") << flippedFromEnd(zstd, 2) << gameCount;
        QTest::newRow("zip's checksum") << flipped(zip, zip.lastIndexOf("PK\x07\x08") + 4) << gameCount;
        QTest::newRow("gzip, cut") << gzip.chopped(2) << gameCount;
        QTest::newRow("bzip2, cut") << bzip2.chopped(2) << gameCount;
        QTest::newRow("xz, cut") << xz.chopped(2) << gameCount;
        QTest::newRow("zstd, cut") << zstd.chopped(2) << gameCount;

        const qsizetype start = pgn_.indexOf("[Event \"3900\"]");
        for (const char* const end : {"[Ev", "\"]\n", "\n\n", "Nf3", "1-"}) {
            const QByteArray part =
                pgn_.first(pgn_.indexOf(end, start) + static_cast<qsizetype>(qstrlen(end)));
            QTest::addRow("gzip, cut %d bytes into a game", static_cast<int>(part.size() - start))
                << compressed(part).chopped(8) << 3900;
        }
        const QByteArray stored = storedZip({{"a.pgn", pgn_}});
        QTest::newRow("zip, cut in a game") << stored.first(stored.indexOf(pgn_) + start + 25) << 3900;
        QTest::newRow("tar, cut in a game") << compressed(tar.first(tar.indexOf(pgn_) + start + 25)) << 3900;
    }

    void everyWholeGameIsGivenWithTheDamage() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, games);
        for (const auto& file : readings(bytes)) {
            QVERIFY(file && file->damage);
            QCOMPARE(file->damage->fault, FileFault::DamagedArchive);
            QCOMPARE(file->damage->path, path_);
            QVERIFY(!file->damage->detail.isEmpty());
            QCOMPARE(file->games.size(), static_cast<std::size_t>(games));
            const GameRecord last = file->games[file->games.size() - 1];
            QCOMPARE(last.tags().value("Event"), std::to_string(games - 1));
            QCOMPARE(mainLineOf(last.game()), "e4 e5 Nf3 Nc6");
        }
    }

    void aDamagedMemberIsNamedAndCostsNoOther() {
        const QByteArray zip =
            packed("zip", ARCHIVE_FILTER_NONE, {{"a.pgn", "1. e4 *\n"}, {"b.pgn", "1. d4\n"}});
        for (const auto& file : readings(flipped(zip, zip.indexOf("PK\x07\x08") + 4))) {
            QVERIFY(file && file->damage && file->damage->detail.startsWith("a.pgn: "));
            QCOMPARE(file->games.size(), 2U);
        }
    }

    void severalStreamsAndPaddingAreNoDamage() {
        for (const int filter :
             {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD}) {
            const QByteArray bytes = compressed("1. e4 e5", filter) +
                                     compressed(" 2. f4 *\n\n1. d4", filter) + QByteArray(8, '\0');
            for (const auto& file : readings(bytes)) {
                QVERIFY(file && !file->damage && file->games.size() == 2);
                QCOMPARE(mainLineOf(file->games[0].game()), "e4 e5 f4");
            }
        }
    }

    void withoutAWholeGameItIsRefused() {
        for (const auto& file : readings(compressed("[Event \"a\"]\n\n1. e4 e").chopped(8)))
            QVERIFY(!file && file.error().fault == FileFault::DamagedArchive);
    }
};

ADOUBE_TEST(DamagedArchiveTest)

} // namespace adoube::test

#include "damaged_archive_test.moc"

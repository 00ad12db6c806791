#include "pgn/limits.h"
#include "storage/game_file.h"
#include "storage/transcoding.h"
#include "support/archives.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

namespace adoube::test {

class FileReadingTest : public QObject {
    Q_OBJECT

    static QByteArray gameWith(const QByteArray& comment) {
        return "[Event \"a\"]\n\n1. e4 {" + comment + "} *\n\n";
    }

    static QByteArray inUtf16(const QString& text, QStringEncoder::Encoding order) {
        return QStringEncoder(order)(text);
    }

    static QString commentOf(const GameRecord& record) {
        const Game game = record.game();
        return QString::fromStdString(game.notes(game.endOfLine()).after);
    }

    Expected<GameFile, FileError> read(const QByteArray& bytes, const ReadOptions& options = {}) {
        writeFile(folder_.filePath("games.pgn"), bytes);
        return readGameFile(folder_.filePath("games.pgn"), options);
    }

    QTemporaryDir folder_;

private slots:
    void detectsTheEncoding_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("comment");
        const QString wide = "♘ 🙂 é";
        QTest::newRow("UTF-8") << gameWith(wide.toUtf8()) << "UTF-8" << wide;
        QTest::newRow("UTF-8 with a flaw") << gameWith("é é \xe9") << "UTF-8" << "é é é";
        QTest::newRow("UTF-16LE") << inUtf16(gameWith(wide.toUtf8()), QStringEncoder::Utf16LE) << "UTF-16LE"
                                  << wide;
        QTest::newRow("UTF-16BE") << inUtf16(gameWith(wide.toUtf8()), QStringEncoder::Utf16BE) << "UTF-16BE"
                                  << wide;
        QTest::newRow("one accent") << gameWith("R\xe9ti") << "Windows-1252" << "Réti";
        QTest::newRow("one Russian name") << gameWith("\xd2\xe0\xeb\xfc") << "Windows-1251" << "Таль";
        QTest::newRow("Russian letters")
            << QByteArray("1. e4 e5 2. \xca\x66\x33 {ok}") << "Windows-1251" << "ok";
        // Among its tags and moves, the name alone would pass for Latin script.
        QTest::newRow("a Russian name among Latin words")
            << gameWith("as played by \xca\xe0\xf0\xef\xee\xe2 in the final") << "Windows-1251"
            << "as played by Карпов in the final";
        for (const auto& [page, text] :
             {std::pair("Windows-1250",
                        "Bílý má přece lepší věž, černý střelec je špatný a král může čekat na útok."),
              {"Windows-1252",
               "Après l’échange, la pièce clouée est déjà condamnée ; le théorème d’Évans mène à l’échec."},
              {"Windows-1251", "Белые жертвуют пешку и получают сильную атаку на короля."},
              {"Windows-1254",
               "Beyaz şah kanadında güçlü bir saldırı başlatıyor, çünkü siyahın taşları dağınık."},
              {"Windows-1257", "Šachmatų čempionas laimėjo partiją, nes varžovas pražiūrėjo žirgo šuolį ir "
                               "prarado valdovę. Vėliau jis paaiškino, kad padėtis buvo sudėtinga."},
              {"Windows-1253",
               "Ο λευκός θυσιάζει ένα πιόνι και έχει δυνατή επίθεση. Άρα κερδίζει την παρτίδα."}})
            QTest::newRow(page) << gameWith(
                                       QByteArray::fromStdString(*encode(text, *TextEncoding::named(page))))
                                << page << text;
    }

    void detectsTheEncoding() {
        QFETCH(QByteArray, bytes);
        const auto file = read(bytes);
        QVERIFY(file && file->games.size() == 1 && file->games[0].problems().empty());
        QTEST(commentOf(file->games[0]), "comment");
        QTEST(file->encoding.name(), "encoding");
    }

    void gamesMayDifferInEncoding() {
        const auto file = read(gameWith("Réti") + gameWith("R\xe9ti"));
        QCOMPARE(commentOf(file->games[0]), "Réti");
        QCOMPARE(commentOf(file->games[1]), "Réti");
    }

    void theUserMayOverrideTheEncoding() {
        QCOMPARE(commentOf(read(gameWith("\xe8"), {.encoding = TextEncoding::named("cp1250")})->games[0]),
                 "č");
        for (const TextEncoding encoding : offeredEncodings())
            QCOMPARE(TextEncoding::named(encoding.name()), encoding);
    }

    void opensArchives() {
        for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_ZSTD}) {
            const auto file = read(packed("raw", filter, {{"a", gameWith("a") + gameWith("b")}}));
            QVERIFY(file && file->games.size() == 2 && !file->savesInPlace);
        }
        const auto file = read(packed("zip", ARCHIVE_FILTER_NONE,
                                      {{"readme.txt", "Hello"},
                                       {"a.PGN", gameWith("\xe9")},
                                       {"__MACOSX/._a.pgn", gameWith("no")},
                                       {"in/b.pgn", inUtf16(gameWith("b"), QStringEncoder::Utf16LE)}}));
        QVERIFY(file && file->games.size() == 2);
        QCOMPARE(commentOf(file->games[0]) + commentOf(file->games[1]), "éb");
        QCOMPARE(saveGameFile(*file, file->path).error().fault, FileFault::NotInPlace);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<FileFault>("fault");
        std::mt19937 random(7);
        QByteArray noise(100'000, '\0');
        for (char& byte : noise)
            byte = static_cast<char>(random());
        const QByteArray archive = packed("raw", ARCHIVE_FILTER_GZIP, {{"a", gameWith(noise.toHex())}});
        QTest::newRow("noise") << noise << FileFault::NotChess;
        QTest::newRow("hexadecimal") << noise.toHex('\n') << FileFault::NotChess;
        QTest::newRow("prose") << readFile(sourcePath("LICENSE")) << FileFault::NotChess;
        QTest::newRow("a picture") << readFile(sourcePath("resources/pieces/wN.svg")) << FileFault::NotChess;
        QTest::newRow("other files") << packed("zip", ARCHIVE_FILTER_NONE, {{"a.doc", "b"}})
                                     << FileFault::NotChess;
        QTest::newRow("half an archive") << archive.first(archive.size() / 2) << FileFault::DamagedArchive;
        QTest::newRow("a bomb") << packed("zip", ARCHIVE_FILTER_NONE, {{"a.bin", QByteArray(40 << 20, ' ')}})
                                << FileFault::ArchiveTooLarge;
        QTest::newRow("a huge game") << gameWith(QByteArray(limits::gameBytes, 'x'))
                                     << FileFault::GameTooLarge;
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, bytes);
        const auto file = read(bytes);
        QVERIFY(!file);
        QTEST(file.error().fault, "fault");
        QCOMPARE(file.error().path, folder_.filePath("games.pgn"));
    }

    void tellsMissingBlankAndCancelledApart() {
        QCOMPARE(readGameFile(folder_.filePath("none")).error().fault, FileFault::NotFound);
        QCOMPARE(readGameFile(folder_.path()).error().fault, FileFault::CannotRead);
        QVERIFY(read("\n")->games.empty());
        QCOMPARE(readGameText(" ").error().fault, FileFault::Empty);
        std::stop_source source;
        source.request_stop();
        QCOMPARE(read(gameWith("a"), {.stop = source.get_token()}).error().fault, FileFault::Cancelled);
    }

    void aListOfPositionsIsSavedAsPgn() {
        const auto file =
            read("4k3/8/8/8/8/8/8/4K3 w - - 0 1\n4k3/8/8/8/8/8/8/4K3 b - - id \"Two\";\n8/8/8/8/8/8/8/8 w\n");
        QVERIFY(file && file->games.size() == 3 && !file->savesInPlace && !file->games[2].isPlayable());
        QVERIFY(saveGameFile(*file, folder_.filePath("positions.pgn"))->savesInPlace);
        const auto again = readGameFile(folder_.filePath("positions.pgn"));
        QVERIFY(again->games.size() == 3 && again->savesInPlace);
        QCOMPARE(again->games[1].tags().value("Event"), "Two");
    }
};

ADOUBE_TEST(FileReadingTest)

} // namespace adoube::test

#include "file_reading_test.moc"

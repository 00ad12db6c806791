#include "pgn/writer.h"
#include "storage/game_file.h"
#include "storage/game_stream.h"
#include "storage/transcoding.h"
#include "support/archives.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QDir>
#include <QTemporaryDir>

namespace adoube::test {

class TextSourceTest : public QObject {
    Q_OBJECT

    static QByteArray gameWith(const char* comment, const char* encoding) {
        return "[Event \"a\"]\n\n1. e4 {" +
               QByteArray::fromStdString(*encode(comment, *TextEncoding::named(encoding))) + "} *\n\n";
    }

    /// More than any reader holds at a time.
    static QByteArray plainGames() {
        return gameWith(QByteArray("word ").repeated(6000), "UTF-8").repeated(40);
    }

    static QString textOf(const GameFile& file) {
        std::string text;
        for (const GameRecord& record : file.games)
            text += writeGame(record.game());
        return QString::fromStdString(text).simplified();
    }

    /// Small, and then indexed.
    QList<Expected<GameFile, FileError>> readings(const QByteArray& bytes) const {
        writeFile(folder_.filePath("games"), bytes);
        return {readGameFile(folder_.filePath("games")),
                readGameFile(folder_.filePath("games"),
                             {.cache = IndexCache{.leastFileSize = 0, .batchSize = 500}})};
    }

    static constexpr const char* russian = "Белые жертвуют пешку и получают сильную атаку на короля.";
    static constexpr const char* czech =
        "Bílý má přece lepší věž, černý střelec je špatný a král může čekat na útok.";
    QTemporaryDir folder_;

private slots:
    void everySampleReadsAlikeSmallIndexedAndCompressed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("a sign, and much later the words")
            << gameWith("…", "CP1251") + plainGames() + gameWith(russian, "CP1251") << russian;
        QTest::newRow("a few accents, and much later the words")
            << gameWith("Réti, Sämisch, Grünfeld", "CP1250") + plainGames() + gameWith(czech, "CP1250")
            << czech;
        QTest::newRow("UTF-8 and a code page")
            << gameWith(czech, "UTF-8") + gameWith(russian, "CP1251") << russian;
        QTest::newRow("a flaw on a line of its own")
            << gameWith(russian, "CP1251") + "[Event \"é é\"]\n\n1. e4 {caf\xe9} *\n"
            << "café";
        QTest::newRow("CR") << gameWith(russian, "CP1251").replace('\n', '\r') << russian;
        QTest::newRow("one line") << (plainGames() + gameWith(russian, "CP1251")).simplified() << russian;
        for (const QFileInfo& file : QDir(sourcePath("tests/data/pgn-cases")).entryInfoList({"*.pgn"}))
            QTest::newRow(qPrintable(file.fileName())) << readFile(file.filePath()) << "[Event ";
    }

    void everySampleReadsAlikeSmallIndexedAndCompressed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const auto small = readings(bytes).first();
        QVERIFY(small);
        const QString text = textOf(*small);
        QVERIFY(text.contains(words));
        QCOMPARE(encodingOfFile(bytes.toStdString()), small->encoding);
        for (const QByteArray& form : {bytes, compressed(bytes), storedZip({{"a.pgn", bytes}})}) {
            for (const auto& file : readings(form)) {
                QVERIFY(file);
                QCOMPARE(textOf(*file), text);
                QCOMPARE(file->guessedEncoding, small->guessedEncoding);
            }
        }
    }

    void eachMemberHasItsOwnCodePage() {
        for (const auto& file : readings(storedZip({{"a.pgn", gameWith("plain", "UTF-8")},
                                                    {"b.pgn", gameWith(russian, "CP1251")},
                                                    {"readme.txt", "No games here."},
                                                    {"c.pgn", gameWith(czech, "CP1250")}}))) {
            QVERIFY(textOf(*file).contains(russian) && textOf(*file).contains(czech));
            QCOMPARE(file->guessedEncoding, TextEncoding::named("CP1251"));
        }
    }

    void utf8IsNoGuess() {
        for (const auto& file : readings(gameWith(russian, "UTF-8")))
            QVERIFY(file && !file->guessedEncoding);
    }
};

ADOUBE_TEST(TextSourceTest)

} // namespace adoube::test

#include "text_source_test.moc"

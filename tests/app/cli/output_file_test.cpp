#include "support/archives.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace adoube::test {

class OutputFileTest : public QObject {
    Q_OBJECT

    /// Runs a line of the shell in the folder, with `cli` for the program.
    ProgramRun shell(const QString& line) const {
        return runProgram("/bin/sh",
                          {"-c", R"(cd "$1" && program=$2 && cli() { "$program" "$@"; } && )" + line, "sh",
                           folder_->path(), programPath("adoube-cli")});
    }

    QString path(const QString& name = "f") const { return folder_->filePath(name); }

    static inline const QString shortMatch = "cli match built-in built-in --games 2 --jobs 1 --nodes 50";
    const QList<std::pair<const char*, QByteArray>> otherThanPgn_{
        {"an archive", compressed("1. e4 *\n")},
        {"a book", "1. P-K4 P-K4\n"},
        {"positions", "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"One\";\n"}};
    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void theInputIsNeverDestroyed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const QString way : {"cli %1 f -o f", "cli %1 - -o f < f", "cat f | cli %1 - -o f",
                                  "ln -s f link && cli %1 f -o link", "ln f twin && cli %1 twin -o ./f"}) {
            const auto addRow = [&](const char* kind, const QByteArray& bytes, const char* command,
                                    const char* cause) {
                QTest::addRow("%s: %s", kind, qPrintable(way.arg(command)))
                    << bytes << way.arg(command) << cause;
            };
            for (const auto& [kind, bytes] : otherThanPgn_) {
                addRow(kind, bytes, "convert", "is not a plain PGN file");
                addRow(kind, bytes, "review --nodes 50", "is not a plain PGN file");
            }
            addRow("two games", numberedGames(2), "review --nodes 50", "One game would replace all");
            addRow("PGN", numberedGames(1), "convert --to fen", "would lose its tags and notes");
            addRow("a letter", "Dear Sir,\n\n" + numberedGames(1), "convert", "would lose the text between");
        }
        QTest::newRow("an archive that another program unpacks")
            << compressed("1. e4 *\n") << "gzip -dc < f | cli convert - -o f" << "is not a plain PGN file";
        for (const auto& [kind, bytes] : otherThanPgn_)
            QTest::addRow("%s: match", kind) << bytes << shortMatch + " -o f" << "is not a plain PGN file";
    }

    void theInputIsNeverDestroyed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        writeFile(path(), bytes);
        const ProgramRun run = shell(line);
        QCOMPARE(readFile(path()), bytes);
        QVERIFY(run.exitCode > 0);
        QVERIFY2(run.errors.contains(cause.toUtf8()), run.errors);
    }

    void pgnMayReplaceItself() {
        for (const char* const line : {"cli convert f -o f", "cli review --nodes 50 - -o f < f"}) {
            writeFile(path(), "{Before}\n\n" + numberedGames(1) + "{After}\n");
            QCOMPARE(shell(line).exitCode, 0);
            const QByteArray written = readFile(path());
            QVERIFY2(written.startsWith("{Before}\n\n[Event \"0\"]\n[Site") &&
                         written.contains("\n\n{After}\n"),
                     written);
        }
    }

    void anEarlierOutputMayBeReplaced() {
        for (const char* const moves : {"e4", "d4"})
            QCOMPARE(shell(QString("echo 1. %1 | cli convert - --to fen -o f").arg(moves)).exitCode, 0);
        QVERIFY(readFile(path()).contains("/3P4/"));
    }

    void aFifoIsWrittenInPlace_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<qsizetype>("games");
        QTest::newRow("convert") << "cli convert games" << qsizetype{3};
        QTest::newRow("review") << "cli review --nodes 50 games" << qsizetype{1};
        QTest::newRow("match") << shortMatch << qsizetype{2};
    }

    void aFifoIsWrittenInPlace() {
        QFETCH(QString, line);
        writeFile(path("games"), numberedGames(3));
        const QByteArray name = QFile::encodeName(path());
        QCOMPARE(mkfifo(name.data(), 0600), 0);
        // The games fit in the FIFO's buffer, so they can be read after the program has ended.
        QFile reader;
        QVERIFY(reader.open(::open(name.data(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        QCOMPARE(shell(line + " -o f").exitCode, 0);
        QTEST(reader.readAll().count("[Event "), "games");
        QVERIFY(std::filesystem::is_fifo(name.data()));
    }

    void standardOutputIsNotReplacedUnderItsName() {
        writeFile(path(), "earlier\n");
        QCOMPARE(shell("echo 1. e4 | cli convert - --to san -o /dev/stdout >> f").exitCode, 0);
        QCOMPARE(readFile(path()), "earlier\ne4\n");
    }
};

ADOUBE_TEST(OutputFileTest)

} // namespace adoube::test

#include "output_file_test.moc"

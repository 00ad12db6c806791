#include "storage/game_file.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

namespace adoube::test {

/// Each mishap is real, and befalls a child process.
class FailedSaveTest : public QObject {
    Q_OBJECT

    static pid_t startChild(const std::function<bool()>& work) {
        const pid_t child = fork();
        if (child == 0)
            _exit(work() ? 0 : 1);
        return child;
    }

    static int statusOf(pid_t child) {
        int status = -1;
        waitpid(child, &status, 0);
        return status;
    }

    static void limitFileSize(void (*onExcess)(int)) {
        std::signal(SIGXFSZ, onExcess);
        const rlimit limit{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    static GameFile grownFile(const QTemporaryDir& folder, std::size_t games) {
        writeFile(folder.filePath("games.pgn"), oldBytes);
        GameFile file = *readGameFile(folder.filePath("games.pgn"));
        file.games.append(GameSequence(std::vector(games - file.games.size(), GameRecord(Game()))));
        return file;
    }

    static bool failsToWrite(const GameFile& file, int cause) {
        const auto saved = saveGameFile(file, file.path);
        return !saved && saved.error().fault == FileFault::CannotWrite && saved.error().path == file.path &&
               saved.error().detail == qt_error_string(cause);
    }

    static constexpr const char* oldBytes = "1. e4 e5 *\n";

private slots:
    void aShortWriteIsReported_data() {
        QTest::addColumn<std::size_t>("games");
        QTest::newRow("within Qt's buffer") << std::size_t{50};
        QTest::newRow("beyond it") << std::size_t{1000};
    }

    void aShortWriteIsReported() {
        QFETCH(std::size_t, games);
        const QTemporaryDir folder;
        const GameFile file = grownFile(folder, games);
        const pid_t child = startChild([&] {
            limitFileSize(SIG_IGN);
            return failsToWrite(file, EFBIG);
        });
        QCOMPARE(statusOf(child), 0);
        QCOMPARE(readFile(file.path), oldBytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"games.pgn"});
    }

    void aReadOnlyFolderIsReported() {
        const QTemporaryDir folder;
        const GameFile file = grownFile(folder, 2);
        QFile::setPermissions(file.path, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        const pid_t child = startChild([&] {
            constexpr uid_t nobody = 65534; // permissions do not bind root
            return (geteuid() != 0 || setuid(nobody) == 0) && readGameFile(file.path) &&
                   failsToWrite(file, EACCES);
        });
        const int status = statusOf(child);
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));
        QCOMPARE(status, 0);
        QCOMPARE(readFile(file.path), oldBytes);
    }

    void theOwnerAndTheGroupAreKept() {
        const QTemporaryDir folder;
        const GameFile file = grownFile(folder, 2);
        // Root may give a file to anyone, and others to any group that they are in.
        std::vector<gid_t> groups(static_cast<std::size_t>(getgroups(0, nullptr)));
        QVERIFY(getgroups(static_cast<int>(groups.size()), groups.data()) >= 0);
        std::erase(groups, getegid());
        if (geteuid() != 0 && groups.empty())
            QSKIP("Needs root, or a user with a second group.");
        const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
        const gid_t group = geteuid() == 0 ? 4321 : groups.front();
        QCOMPARE(chown(QFile::encodeName(file.path).data(), owner, group), 0);
        QVERIFY(saveGameFile(file, file.path));
        QCOMPARE(QFileInfo(file.path).ownerId(), owner);
        QCOMPARE(QFileInfo(file.path).groupId(), group);
    }

    void aKillInMidSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const GameFile file = grownFile(folder, 1000);
        const int status = statusOf(startChild([&] {
            limitFileSize([](int) { std::raise(SIGKILL); }); // strikes after the first thousand bytes
            return static_cast<bool>(saveGameFile(file, file.path));
        }));
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(readFile(file.path), oldBytes);
        QVERIFY2(saveGameFile(file, file.path), "The dead process's lock must not stand in the way.");
    }

    void anIndexedFileSurvivesAFullDiskAndAKill() {
        if (runsUnderQemu())
            QSKIP("The forked child needs threads.");
        const QTemporaryDir folder;
        const IndexCache cache{.folder = folder.filePath("cache"), .leastFileSize = 0, .batchSize = 6000};
        const QByteArray bytes = QByteArray("[Event \"a\"]\n\n1. e4 *\n\n").repeated(5000);
        writeFile(folder.filePath("games.pgn"), bytes);
        GameFile file = *readGameFile(folder.filePath("games.pgn"), {.cache = cache});
        file.games.replace(2500, 1, {GameRecord(Game())});
        QCOMPARE(statusOf(startChild([&] {
                     limitFileSize(SIG_IGN);
                     return failsToWrite(file, EFBIG);
                 })),
                 0);
        const int status = statusOf(startChild([&] {
            limitFileSize([](int) { std::raise(SIGKILL); });
            return static_cast<bool>(saveGameFile(file, file.path, {.cache = cache}));
        }));
        QVERIFY(WIFSIGNALED(status));
        QVERIFY(readFile(file.path) == bytes);
        QVERIFY(saveGameFile(file, file.path, {.cache = cache}));
    }

    void twoProcessesMayAppendAtOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/folder/games.pgn");
        const auto appendSome = [&] {
            bool done = true;
            for (int i = 0; i < 20; ++i)
                done = done && !appendGame(path, Game());
            return done;
        };
        const pid_t child = startChild(appendSome);
        QVERIFY(appendSome());
        QCOMPARE(statusOf(child), 0);
        QCOMPARE(readGameFile(path)->games.size(), 40U);
    }
};

ADOUBE_TEST(FailedSaveTest)

} // namespace adoube::test

#include "failed_save_test.moc"

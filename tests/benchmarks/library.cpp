// Indexes and searches a large file, beside Scid, and then works the window on it.
// Usage: library-benchmark FILE.pgn [--alone]

#include "driver/real_desktop.h"
#include "driver/window_driver.h"
#include "notation/fen.h"
#include "panels/library/explorer_panel.h"
#include "support/files.h"

#include <QElapsedTimer>
#include <QProcess>

#include <sys/resource.h>

#include <cstdio>
#include <random>

namespace adoube::test {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printSpread(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%s: median %.2f ms, slowest %.2f ms\n", name, times[times.size() / 2], times.back());
}

/// From a hundred games, each a hundredth further through its game than the last.
std::vector<Position> positionsOfAllPhases(const CollectionIndex& collectionIndex) {
    std::mt19937 random(1858);
    std::vector<Position> positions;
    for (std::size_t share = 1; share <= 100; ++share) {
        const IndexedGame game = collectionIndex[random() % collectionIndex.size()];
        Position position = game.start().position;
        for (const Move move : game.moves().first(game.moves().size() * share / 100))
            position.play(move);
        positions.push_back(position);
    }
    return positions;
}

void timeScid(const QString& pgn, const QString& folder, const std::vector<Position>& positions,
              const std::vector<std::size_t>& counts) {
    QString script = "set base [sc_base create SCID4 {" + folder + "/scid}]\n" +
                     "puts [lindex [time {sc_base import $base {" + pgn + "}}] 0]\n";
    for (const Position& position : positions)
        script += "sc_game new\nsc_game startBoard {" + QString::fromStdString(toFen(position)) +
                  "}\nputs \"[lindex [time {sc_search board 2 Exact 0 0}] 0] [sc_filter count]\"\n";
    writeFile(folder + "/run.tcl", script.toUtf8() + "exit\n");
    QProcess scid;
    scid.start(installedProgram("tkscid"), {folder + "/run.tcl"});
    scid.waitForFinished(-1);
    const QByteArrayList lines = scid.readAllStandardOutput().trimmed().split('\n');
    if (std::cmp_not_equal(lines.size(), positions.size() + 1))
        qFatal("Scid failed: %s", scid.readAllStandardError().constData());
    std::printf("Scid's import: %.0f ms\n", lines[0].toDouble() / 1000);
    std::vector<double> times;
    for (const QByteArray& line : lines.mid(1)) {
        if (const std::size_t found = line.split(' ')[1].toULongLong(); found != counts[times.size()])
            std::printf("Scid finds %zu games, and we %zu: %s\n", found, counts[times.size()],
                        toFen(positions[times.size()]).c_str());
        times.push_back(line.split(' ')[0].toDouble() / 1000);
    }
    printSpread("Scid's position search", times);
}

/// With the real program, so that its memory is its own.
void timeIndexing(const QString& pgn, const IndexCache& cache) {
    const double time = millisecondsOf([&] { QProcess::execute(programPath("adoube-cli"), {"index", pgn}); });
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("Indexing: %.0f ms in %ld MB; the index is %.1f%% of the file\n", time,
                usage.ru_maxrss * 1024 / 1'000'000,
                100 * static_cast<double>(QFileInfo(cache.pathFor(pgn)).size()) /
                    static_cast<double>(QFileInfo(pgn).size()));
}

/// From an input until its answer has been painted.
double timeUntil(const std::function<void()>& input, const std::function<bool()>& isAnswered) {
    return millisecondsOf([&] {
        input();
        while (!isAnswered())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    });
}

void timeWindow(const QString& pgn) {
    WindowDriver user;
    QElapsedTimer sinceTick;
    qint64 longestGap = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout,
                     [&] { longestGap = std::max(longestGap, sinceTick.restart()); });
    const auto open = [&] { user.window().openCommands().open(pgn); };
    const auto isRead = [&] { return user.page().workspace().loader().phase() == FileLoader::Phase::Idle; };
    const auto watch = [&] {
        QTest::qWait(500);
        sinceTick.start();
        ticks.start(5);
    };
    watch();
    std::printf("First rows: %.0f ms\n",
                timeUntil(open, [&] { return user.document().file().games.size() > 1; }));
    timeUntil([] {}, isRead);
    std::printf("The window's longest pause while indexing: %lld ms\n", longestGap);
    ticks.stop();
    user.relaunch();
    watch();
    std::printf("Reopening: %.0f ms\n", timeUntil(open, isRead));

    longestGap = 0;
    user.press(Command::Explore);
    const Explorer& explorer = user.page().side().study().explorer().explorer();
    std::vector<double> times;
    for (std::size_t game = 0; game < 5; ++game) {
        const auto isFound = [&] { return !explorer.isBusy(); };
        times.push_back(timeUntil([&] { user.document().selectGame(game * 1000 + 1); }, isFound));
        for (int ply = 0; ply < 19; ++ply)
            times.push_back(timeUntil([&] { user.press(Command::Next); }, isFound));
    }
    printSpread("The explorer, over the first 20 positions of 5 games", times);

    user.press(Command::SearchGames);
    GameListing& listing = user.page().workspace().listing();
    const auto isListed = [&] { return !listing.isBusy(); };
    std::printf("Sorting by White: %.0f ms\n",
                timeUntil([&] { listing.setOrder({Column::White}); }, isListed));
    times.clear();
    for (const QChar letter : QString("anand sicilian"))
        times.push_back(timeUntil([&] { user.type(letter); }, isListed));
    printSpread("A keystroke in the filter", times);
    user.press(Qt::Key_Escape);
    user.press(Qt::Key_End);
    user.document().edit([&](Game& game) { return game.tags().set("Annotator", "Adoube"), NodeId::Root; });
    bool isSaved = false;
    std::printf("Saving one edited game: %.0f ms\n",
                timeUntil(
                    [&] {
                        user.page().workspace().save(user.path("saved.pgn"), Overwrite::Always, {},
                                                     [&](const auto&) { isSaved = true; });
                    },
                    [&] { return isSaved; }));
    std::printf("The window's longest pause meanwhile: %lld ms\n", longestGap);
}

void measure(const QStringList& arguments) {
    const QString pgn = QFileInfo(arguments.value(1)).absoluteFilePath();
    const QTemporaryDir folder;
    qputenv("XDG_CACHE_HOME", folder.path().toLocal8Bit());
    timeIndexing(pgn, IndexCache::usual());
    const auto file = readGameFile(pgn, {.cache = IndexCache::usual()});
    if (!file)
        qFatal("Name a file of games.");
    const CollectionIndex collectionIndex = file->games.collectionIndex();
    const std::vector<Position> positions = positionsOfAllPhases(collectionIndex);
    std::vector<double> times;
    std::vector<std::size_t> counts;
    times.reserve(positions.size());
    for (const Position& position : positions)
        times.push_back(millisecondsOf(
            [&] { counts.push_back(search(collectionIndex, {.position = position}).size()); }));
    printSpread("Position search", times);
    std::printf("Material search: %.0f ms\n",
                millisecondsOf([&] { search(collectionIndex, {.material = parseMaterial("RB v R")}); }));
    if (!arguments.contains("--alone"))
        timeScid(pgn, folder.path(), positions, counts);
    timeWindow(pgn);
}

} // namespace
} // namespace adoube::test

// NOLINTNEXTLINE(bugprone-exception-escape): only an Expected read before it is checked would throw
int main(int argc, char** argv) {
    const adoube::test::RealDesktop desktop;
    qputenv("DISPLAY", desktop.display().toLatin1());
    const QApplication application(argc, argv);
    adoube::test::measure(QCoreApplication::arguments());
}

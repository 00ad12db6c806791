// Times the opening of each score in a folder, and of a whole book: books-benchmark [FOLDER OF BOOKS]
// Exits 1 if a score takes 50 ms or the book 2 s.

#include "storage/game_file.h"
#include "support/files.h"

#include <QDir>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

namespace {

constexpr double scoreLimitMs = 50;
constexpr double bookLimitMs = 2'000;

struct Timing {
    double ms = 0;
    QString name;
    std::size_t games = 0;
};

/// The median of five runs, from the file's name to its list of games.
Timing timeOpening(const QFileInfo& file) {
    std::array<double, 5> runs{};
    std::size_t games = 0;
    for (double& ms : runs) {
        QElapsedTimer timer;
        timer.start();
        const auto opened = adoube::readGameFile(file.filePath());
        ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        games = opened ? opened->games.size() : 0;
    }
    std::ranges::sort(runs);
    return {runs[runs.size() / 2], file.fileName(), games};
}

bool timeScores(const QDir& folder) {
    std::vector<Timing> timings;
    for (const QFileInfo& file : folder.entryInfoList({"*.txt"}))
        timings.push_back(timeOpening(file));
    if (timings.empty()) {
        std::fprintf(stderr, "No scores in %s\n", qPrintable(folder.path()));
        return false;
    }
    std::ranges::sort(timings, {}, &Timing::ms);
    std::printf("%s: %zu scores, median %.2f ms, slowest %.2f ms (%s)\n", qPrintable(folder.dirName()),
                timings.size(), timings[timings.size() / 2].ms, timings.back().ms,
                qPrintable(timings.back().name));
    return timings.back().ms < scoreLimitMs &&
           std::ranges::all_of(timings, [](const Timing& timing) { return timing.games > 0; });
}

} // namespace

int main(int argc, char** argv) {
    const QDir books(argc > 1 ? QString::fromLocal8Bit(argv[1]) : adoube::test::referencePath("books"));
    const bool cleanAreFast = timeScores(books.filePath("scores"));
    const bool misprintedAreFast = timeScores(books.filePath("misprinted"));
    const Timing book = timeOpening(QFileInfo(books, "chess-fundamentals.txt"));
    std::printf("%s: %zu games, %.0f ms\n", qPrintable(book.name), book.games, book.ms);
    return cleanAreFast && misprintedAreFast && book.games > 0 && book.ms < bookLimitMs ? 0 : 1;
}

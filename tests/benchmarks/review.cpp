// Times the review of a 40-move game in the window, by each engine, and the longest wait of the window
// meanwhile.

#include "driver/window_driver.h"
#include "pgn/writer.h"
#include "search/searcher.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace adoube::test {
namespace {

/// Played at a club player's strength, so that many moves need the second look.
Game fortyMoveGame() {
    for (std::uint32_t seed = 1;; ++seed) {
        Searcher player(seed);
        Game game;
        while (const auto move =
                   player.search({.history = game.history(game.endOfLine()), .strength = Elo{1400}}).move) {
            if (game.position(game.add(game.endOfLine(), *move)).moveNumber() > 40)
                return game;
        }
    }
}

void measureReview(const Game& game, const QString& engine) {
    const WindowDriver user;
    user.paste(QString::fromStdString(writeGame(game)));
    user.choose("analysisEngine", engine);
    QElapsedTimer whole;
    QElapsedTimer sinceTick;
    qint64 longestWait = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout,
                     [&] { longestWait = std::max(longestWait, sinceTick.restart()); });
    whole.start();
    sinceTick.start();
    ticker.start(5);
    user.press(Command::Review);
    if (!user.waitUntil([&] { return user.document().isModified(); }))
        qFatal("The review did not end");
    const qint64 elapsed = whole.elapsed();
    QTest::qWait(50);
    QTextStream(stdout) << engine << ": " << elapsed << " ms, "
                        << readReview(user.document().game())->errors.size()
                        << " errors found; the window waited at most " << longestWait << " ms\n";
}

} // namespace
} // namespace adoube::test

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const adoube::Game game = adoube::test::fortyMoveGame();
    for (const char* engine : {"Adoube", "Stockfish"})
        adoube::test::measureReview(game, engine);
}

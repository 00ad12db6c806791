// Times the window's frames with every panel open while Stockfish searches, on an X server of its own.

#include "driver/real_desktop.h"
#include "driver/window_driver.h"
#include "pgn/comment_commands.h"
#include "pgn/writer.h"
#include "rules/legal_moves.h"
#include "support/files.h"

#include <QElapsedTimer>
#include <QTextStream>
#include <QWindow>

#include <cmath>
#include <random>

namespace adoube::test {
namespace {

constexpr int plies = 1000;

/// Every third move has a note and every tenth a variation and an arrow. It ends in no position of few
/// pieces.
Game longAnnotatedGame() {
    std::mt19937 random(1);
    Game game;
    const auto addQuietMove = [&](NodeId from) {
        const Position position = game.position(from);
        std::vector<Move> quiet;
        std::ranges::copy_if(legalMoves(position), std::back_inserter(quiet), [&](Move move) {
            return !position.capturedBy(move) && !position.after(move).inCheck() &&
                   hasLegalMove(position.after(move));
        });
        return game.add(from, quiet.empty() ? legalMoves(position)[0] : quiet[random() % quiet.size()]);
    };
    NodeId id = NodeId::Root;
    for (int ply = 0; ply < plies; ++ply) {
        id = addQuietMove(id);
        if (ply % 3 == 0)
            game.notes(id).after =
                "A note of ordinary length, which runs on to a second line of the move list.";
        if (ply % 10 == 0) {
            addQuietMove(addQuietMove(game.parent(id)));
            setShapes(game.notes(id).after, {{game.move(id).from(), game.move(id).to()}});
        }
    }
    return game;
}

/// Each frame is an input and all the painting that it causes.
void report(const char* name, int frames, const std::function<void(int)>& input) {
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        input(frame);
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(16);
    }
    std::ranges::sort(times);
    QTextStream(stdout) << QString::asprintf("%s: median %.2f ms, 99th percentile %.2f ms\n", name,
                                             times[times.size() / 2], times[times.size() * 99 / 100]);
}

void measure() {
    const WindowDriver user;
    user.window().resize(1920, 1130);
    // The classics fill the list of games and the explorer, so that every panel is open.
    user.paste(QString::fromStdString(writeGame(longAnnotatedGame())) + '\n' + readFile(":/classics.pgn"));
    user.press(Command::Analyse);
    user.waitUntil([&] { return !user.textOf("engineLine").isEmpty(); });
    QTextStream(stdout) << "Board of " << user.board().boardRect().width() << " pixels, "
                        << user.document().game().mainLine().size() << " plies\n";

    QWindow* window = user.window().windowHandle();
    const QPoint centre = user.board().mapTo(&user.window(), user.board().boardRect().center());
    const QPoint knight = user.board().mapTo(&user.window(), user.board().squareRect(Square::G1).center());
    QTest::mousePress(window, Qt::LeftButton, {}, knight);
    report("Drag frame", 1000, [&](int frame) {
        QTest::mouseMove(window,
                         centre + (400 * QPointF(std::cos(frame / 20.0), std::sin(frame / 13.0))).toPoint());
    });
    QTest::mouseRelease(window, Qt::LeftButton, {}, knight);
    report("Step", plies, [&](int) { QTest::keyPress(window, Qt::Key_Right); });
    QTest::keyRelease(window, Qt::Key_Right);
    if (user.document().nextMove())
        qFatal("The steps did not reach the end of the game");
    user.document().step(-plies / 2);
    user.press(Command::CommentAfter);
    report("Keystroke in a note", 200, [&](int) { QTest::keyClick(window, 'x'); });
    report("For scale, the whole window painted afresh", 100, [&](int) { user.window().update(); });
}

} // namespace
} // namespace adoube::test

int main(int argc, char** argv) {
    const adoube::test::RealDesktop desktop;
    qputenv("DISPLAY", desktop.display().toLatin1());
    const QApplication application(argc, argv);
    adoube::test::measure();
}

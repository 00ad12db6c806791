#include "driver/window_driver.h"
#include "panels/analysis/line_view.h"
#include "panels/analysis/review_graph.h"
#include "pgn/comment_commands.h"
#include "pgn/writer.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QListView>
#include <QTreeView>

namespace adoube::test {

class AnalysingTest : public QObject {
    Q_OBJECT

    static bool waitForLine(const WindowDriver& user, const QString& start) {
        return user.waitUntil([&] { return user.textOf("engineLine").simplified().startsWith(start); });
    }

    static void reviewTheScholarsMate(const WindowDriver& user) {
        user.paste("1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 {Oh dear.} 4. Qxf7# 1-0");
        user.press(Command::Review);
        user.waitUntil([&] { return user.find<ReviewGraph>("Winning chances") != nullptr; });
    }

private slots:
    void linesFollowTheBoard_data() {
        QTest::addColumn<QString>("engine");
        QTest::newRow("Stockfish") << "Stockfish";
        QTest::newRow("built in") << "Adoube";
    }

    void linesFollowTheBoard() {
        QFETCH(QString, engine);
        const WindowDriver user;
        user.paste("1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 *");
        user.choose("analysisEngine", engine);
        user.choose("lineCount", "2");
        user.click("Analyse");
        QVERIFY(waitForLine(user, "1."));
        user.press(Qt::Key_End);
        QVERIFY(waitForLine(user, "4. Qxf7#"));
        QVERIFY(user.waitUntil([&] { return user.textOf("engineLine2").startsWith("4."); }));
        QVERIFY(!user.find("engineLine3"));
        QVERIFY(user.textOf("engineStatus").startsWith("Depth"));
        QCOMPARE(user.textOf("Evaluation"), "#1");
        QCOMPARE(user.board().scene().hints, (std::vector{Shape{Square::H5, Square::F7}}));
        QCOMPARE(user.page().workspace().analysis().engine().name, engine);
    }

    void aLineIsPreviewedAndAdded() {
        const WindowDriver user;
        user.paste("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16");
        user.press(Command::Analyse);
        QVERIFY(waitForLine(user, "16. Qb8+ Nxb8 17. Rd8#"));
        auto& line = *user.find<LineView>("engineLine");
        const auto pointAt = [&](QWidget& widget, QPoint point) {
            QTest::mouseMove(user.window().windowHandle(), widget.mapTo(&user.window(), point));
        };
        pointAt(line, line.moveRect(1).center());
        QCOMPARE(user.board().scene().pieces.pieceAt(Square::B8), boardPieceOf({Color::Black, Role::Knight}));
        QCOMPARE(user.mainLine(), "");
        pointAt(user.board(), {1, 1});
        QCOMPARE(user.board().scene().pieces, boardPiecesOf(user.document().position().board()));

        user.click(line, line.moveRect(1).center());
        QCOMPARE(user.mainLine(), "Qb8+ Nxb8");
        QCOMPARE(user.board().scene().pieces, boardPiecesOf(user.document().position().board()));
        user.press(Command::Undo);
        QCOMPARE(user.mainLine(), "");
    }

    void theThreatIsShownUntilTheNextMove() {
        const WindowDriver user;
        user.paste("1. e4 e5 2. Bc4 Bc5 3. Qh5 *");
        user.press(Qt::Key_End);
        user.click("Threat?");
        QVERIFY(waitForLine(user, "4. Qxf7#"));
        QCOMPARE(user.board().scene().hints, (std::vector{Shape{Square::H5, Square::F7, ShapeColor::Red}}));
        user.dragMoves("Qe7");
        QVERIFY(!user.button("Threat?")->isChecked());
    }

    void aReviewIsOneEditWithAGraph() {
        const WindowDriver user;
        reviewTheScholarsMate(user);
        const Game& game = user.document().game();
        const NodeId blunder = game.mainLine()[5];
        QCOMPARE(proseOf(game.notes(blunder).after),
                 "Oh dear.\nBlunder: it allows mate in one. The line is 4. Qxf7#.");
        QVERIFY(user.textOf("blackAccuracy").endsWith('%'));
        auto& graph = *user.find<ReviewGraph>("Winning chances");
        user.click(graph, graph.pointOf(3).toPoint());
        QCOMPARE(user.document().cursor(), game.mainLine()[2]);
        user.clickOn("Black, Blunder: 1");
        QCOMPARE(user.document().cursor(), blunder);

        user.press(Command::Undo);
        QVERIFY(!user.document().isModified());
        QVERIFY(!user.find("Winning chances"));
    }

    void aReviewEndsWhenCancelledOrWhenItsGameChanges() {
        const WindowDriver user;
        const ReviewJob& reviewJob = user.page().workspace().reviewJob();
        user.paste("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *");
        user.press(Command::Review);
        user.click("Cancel");
        QVERIFY(!reviewJob.isRunning() && !user.document().isModified());
        user.click("Review");
        user.dragMoves("d4");
        QVERIFY(reviewJob.isRunning());
        user.press(Command::MakeMainLine);
        QVERIFY(!reviewJob.isRunning());
    }

    void aMistakeIsRetriedUntilItIsMended() {
        const WindowDriver user;
        reviewTheScholarsMate(user);
        const Document& reviewed = user.document();
        const std::string before = writeGame(reviewed.game());
        user.clickOn("blackRetry");
        QCOMPARE(user.textOf("prompt").simplified(), "Black played 3… Nf6 here. Find a better move.");
        QCOMPARE(user.board().orientation(), BoardSide::North);
        user.dragMoves("Nc6");
        QVERIFY(user.waitUntil([&] { return user.board().input() == BoardInput::Move; }));
        QCOMPARE(user.textOf("feedback"), "Nc6 fails: it allows mate in one. The line is 4. Qxf7#.");
        user.dragMoves("Qe7");
        user.click("Done");
        QCOMPARE(&user.document(), &reviewed);
        QCOMPARE(writeGame(reviewed.game()), before);
    }

    void peoplesLikelyMovesFollowTheRatingAndCanBePlayed() {
        const WindowDriver user;
        user.paste("1. e4 *");
        user.press(Qt::Key_End);
        user.press(Command::ShowLikelyMoves);
        auto& list = *user.find<QTreeView>("Likely moves");
        const auto likeliest = [&] { return list.model()->index(0, 0).data().toString(); };
        user.choose("likelyRating", "800");
        QVERIFY2(likeliest().endsWith("e5"), qPrintable(likeliest()));
        user.choose("likelyRating", "2400");
        QVERIFY2(likeliest().endsWith("c5"), qPrintable(likeliest()));
        user.click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(user.document().position(), historyOf(startFen, "e4 c5").current());
        QVERIFY2(likeliest().endsWith("Nf3"), qPrintable(likeliest()));

        user.paste("1. f3 e5 2. g4 Qh4# 0-1");
        user.press(Qt::Key_End);
        user.press(Command::ShowLikelyMoves);
        QCOMPARE(user.textOf("likelyRemark"), "The game is over.");
    }

    void termsLightTheirSquaresAndLeadToTheGlossary() {
        const WindowDriver user;
        user.paste("1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 *");
        user.press(Qt::Key_End);
        QVERIFY(user.textOf("opening").startsWith("C62 Ruy Lopez"));
        user.press(Command::ShowTerms);
        auto& list = *user.find<QListView>("Terms");
        QCOMPARE(list.model()->index(0, 0).data(), "Pin");
        user.click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        Bitboard lit;
        for (const Shape& shape : user.board().scene().hints)
            lit |= shape.from;
        QCOMPARE(lit, Bitboard(Square::B5) | Square::C6 | Square::E8);
        user.click("Glossary: Pin");
        QCOMPARE(user.textOf("previewTitle"), "Pin");
    }

    void anIllegalMoveSaysWhy() {
        const WindowDriver user;
        user.paste("4rrk1/8/8/8/8/8/4N3/4K2R w K - 0 1");
        user.drag(Square::E1, Square::G1);
        QCOMPARE(user.notice(), "The king would pass over an attacked square.");
        user.drag(Square::E2, Square::C3);
        QVERIFY(user.notice().startsWith("That piece is pinned"));
        user.dragMoves("Rh2");
        QCOMPARE(user.notice(), "");
        user.typeLine("Kh8");
        QVERIFY(user.notice().endsWith("The king would stand in check there."));
    }
};

ADOUBE_TEST(AnalysingTest)

} // namespace adoube::test

#include "analysing_test.moc"

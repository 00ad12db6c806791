#include "driver/window_driver.h"
#include "moves/moves_view.h"
#include "pgn/writer.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QTableWidget>

namespace adoube::test {

class AnnotatingTest : public QObject {
    Q_OBJECT

    static QString movetext(const WindowDriver& user) {
        return QString::fromStdString(writeGame(user.document().game())).section("\n\n", 1).simplified();
    }

private slots:
    void variationsAreAddedPromotedDemotedAndDeleted() {
        const WindowDriver user;
        user.dragMoves("e4 e5");
        for (const char* reply : {"c5", "e6"}) {
            user.press(Qt::Key_Left);
            user.dragMoves(reply);
        }
        user.dragMoves("d4");
        QCOMPARE(movetext(user), "1. e4 e5 (1... c5) (1... e6 2. d4) *");
        user.press(Command::PromoteVariation);
        QCOMPARE(movetext(user), "1. e4 e5 (1... e6 2. d4) (1... c5) *");
        user.press(Command::MakeMainLine);
        QCOMPARE(movetext(user), "1. e4 e6 (1... e5) (1... c5) 2. d4 *");
        user.press(Command::DemoteVariation);
        user.press(Command::DeleteFromHere);
        QCOMPARE(movetext(user), "1. e4 e5 (1... e6) (1... c5) *");
        user.press(Command::DeleteVariation);
        QCOMPARE(movetext(user), "1. e4 e5 (1... c5) *");

        for (int edit = 0; edit < 5; ++edit)
            user.press(Command::Undo);
        QCOMPARE(movetext(user), "1. e4 e5 (1... c5) (1... e6 2. d4) *");
        user.press(Command::Redo);
        QCOMPARE(movetext(user), "1. e4 e5 (1... e6 2. d4) (1... c5) *");
    }

    void aBranchIsChosenByKeyOrClick() {
        const WindowDriver user;
        user.paste("1. e4 (1. d4) (1. c4) *");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Right);
        QCOMPARE(sanOf(user.document().game(), user.document().cursor()), "d4");
        user.press(Qt::Key_Left);
        user.click("1.\u00a0c4");
        QCOMPARE(sanOf(user.document().game(), user.document().cursor()), "c4");
    }

    void aFoldedVariationOpensWhenTheCursorEntersIt() {
        const WindowDriver user;
        user.paste("1. e4 (1. d4 d5 (1... f5) 2. c4) e5 *");
        const MovesView& moves = user.page().side().moves();
        user.press(Command::FoldAll);
        QCOMPARE(moves.toPlainText().simplified(), "1 e4 ▸ 1. d4 … 1 … e5");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_End);
        QCOMPARE(moves.toPlainText().simplified(), "1 e4 ▾ 1. d4 d5 ▾ 1… f5 2. c4 1 … e5");
        QVERIFY(!user.document().isModified());
    }

    void commentsAndGlyphsAreWrittenBesideTheCommands() {
        const WindowDriver user;
        user.paste("1. e4 {[%eval 0.3]} e5 *");
        user.press(Qt::Key_Right);
        user.press(Command::CommentAfter);
        user.type("A <b>fine</b> move");
        user.click("!");
        user.click("!?");
        user.click("±");
        const Notes notes = user.document().game().notes(user.document().cursor());
        QVERIFY(QString::fromStdString(notes.after).contains("[%eval 0.3]"));
        QCOMPARE(user.page().side().moves().toPlainText().simplified(), "1 e4!? ± A <b>fine</b> move 1 … e5");
        user.press(Command::CommentBefore);
        user.type("Now");
        QCOMPARE(user.document().game().notes(user.document().cursor()).before, "Now");

        // Each run of typing is one step.
        for (int edit = 0; edit < 5; ++edit)
            user.press(Command::Undo);
        QVERIFY(!user.document().isModified());
        QCOMPARE(movetext(user), "1. e4 {[%eval 0.3]} 1... e5 *");
    }

    void aHugeCommentIsShownInPartAndKeptWhole() {
        const WindowDriver user;
        const QString comment = QString("so ").repeated(350'000) + "ends";
        user.paste("1. e4 {" + comment + "} *");
        user.press(Qt::Key_Right);
        user.press(Command::CommentAfter);
        user.type("X");
        QVERIFY(user.page().side().moves().toPlainText().size() < 30'000);
        QString stored = QString::fromStdString(user.document().game().notes(user.document().cursor()).after);
        QCOMPARE(stored.size(), comment.size() + 1);
        QVERIFY(stored.remove('X') == comment);
    }

    void tagsAreEditedAndShownAsText() {
        const WindowDriver user;
        user.paste("[Own_Tag \"kept\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O *");
        user.press(Command::EditTags);
        auto* table = user.find<QTableWidget>("Tags");
        const auto enter = [&](int row, const QString& value) {
            user.click(*table->viewport(), table->visualItemRect(table->item(row, 1)).center());
            user.press(QKeySequence::SelectAll);
            user.type(value);
        };
        enter(6, "won");
        user.click("Apply");
        QVERIFY(table->isVisible());
        enter(6, "1-0");
        enter(4, "<i>\"Al\"</i>");
        user.click("Apply");
        QCOMPARE(user.textOf("title"), "<i>\"Al\"</i> – Black");
        QCOMPARE(user.find<QLabel>("title")->textFormat(), Qt::PlainText);
        QCOMPARE(user.document().game().tags().value("Own_Tag"), "kept");
        QCOMPARE(movetext(user), "1. O-O 1-0");
        user.press(Command::Undo);
        QCOMPARE(movetext(user), "1. O-O *");
    }

    void gamesAreAddedDeletedAndReordered() {
        const WindowDriver user;
        user.paste("[Event \"A\"]\n\n1. a3 *\n\n[Event \"B\"]\n\n1. b3 *\n");
        const auto openings = [&] {
            QStringList lines;
            for (const GameRecord& record : user.document().file().games)
                lines << mainLineOf(record.game());
            return lines.join(' ');
        };
        user.press(Command::AddGame);
        user.dragMoves("c3");
        QCOMPARE(openings(), "a3 c3 b3");
        user.press(Command::MoveGameDown);
        user.press(Command::PreviousGame);
        user.press(Command::MoveGameUp);
        QCOMPARE(openings(), "b3 a3 c3");
        user.press(Command::DeleteGame);
        QCOMPARE(openings(), "a3 c3");
        QCOMPARE(user.mainLine(), "a3");
        user.press(Command::Undo);
        QCOMPARE(user.mainLine(), "b3");
    }
};

ADOUBE_TEST(AnnotatingTest)

} // namespace adoube::test

#include "annotating_test.moc"

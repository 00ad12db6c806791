#include "driver/window_driver.h"
#include "notation/fen.h"
#include "support/files.h"
#include "support/test_runner.h"

#include <QTableWidget>

namespace adoube::test {

/// Positions, tags and copies that are not as PGN would have them.
class OddGamesTest : public QObject {
    Q_OBJECT

    static void typeTag(const WindowDriver& user, int row, const QString& value) {
        auto* table = user.find<QTableWidget>("Tags");
        user.click(*table->viewport(), table->visualItemRect(table->item(row, 1)).center());
        user.press(QKeySequence::SelectAll);
        user.type(value);
    }

private slots:
    void aPastedChess960FenKeepsItsRights() {
        const WindowDriver user;
        const QString fen = readFile(sourcePath("tests/data/faults/chess960-midgame.fen")).trimmed();
        user.paste(fen);
        QCOMPARE(user.fen(), fen);
    }

    void aDiagramWithoutKingsIsShownButNotPlayed() {
        const WindowDriver user;
        user.openFile(sourcePath("tests/data/pgn-cases-2/no-kings.pgn"));
        QVERIFY(user.board().scene().pieces ==
                boardPiecesOf(parseSetup("8/pp3ppp/4p3/8/3P4/8/PP3PPP/8")->board));
        QVERIFY(user.board().input() == BoardInput::None);
        QCOMPARE(user.document().game().notes(NodeId::Root).after, "The isolated pawn.");
    }

    void theFirstTextTypedIsTheEvent() {
        const WindowDriver user;
        user.paste("1. e4 e5 *");
        user.press(Command::EditTags);
        user.type("Club match");
        user.press(Qt::Key_Tab);
        user.type("Town");
        user.click("Apply");
        QCOMPARE(user.document().game().tags().value("Event"), "Club match");
        QCOMPARE(user.document().game().tags().value("Site"), "Town");
    }

    void aTypedDateIsConvertedOrRefused() {
        const WindowDriver user;
        user.paste("[Result \"0-0\"]\n[EventDate \"spring\"]\n\n1. e4 e5 0-0");
        user.press(Command::EditTags);
        typeTag(user, 2, "3/9/2024");
        user.click("Apply");
        QVERIFY(user.textOf("tagFault").contains("“3/9/2024”"));
        typeTag(user, 2, "9 March 2024");
        user.click("Apply");
        QCOMPARE(user.document().game().tags().value("Date"), "2024.03.09");
        QCOMPARE(user.document().game().tags().value("EventDate"), "spring");
        QCOMPARE(user.document().game().tags().value("Result"), "0-0");
    }

    void deletingCopiesLosesNoNote() {
        const WindowDriver user;
        const QString game = "[Event \"A\"]\n\n1. e4 %1 e5 *\n\n";
        user.paste(game.arg("") + game.arg("{the best by test}") + game.arg("{mine}"));
        user.press(Command::SearchGames);
        user.click("Duplicates");
        QVERIFY(user.waitUntil([&] { return user.find("deleteCopies") != nullptr; }));
        QVERIFY(user.textOf("gameCount").contains("with other notes"));
        user.clickOn("deleteCopies");
        QStringList notes;
        for (const GameRecord& record : user.document().file().games) {
            const Game kept = record.game();
            notes << QString::fromStdString(kept.notes(kept.mainLine().front()).after);
        }
        QCOMPARE(notes, (QStringList{"the best by test", "mine"}));
    }
};

ADOUBE_TEST(OddGamesTest)

} // namespace adoube::test

#include "odd_games_test.moc"

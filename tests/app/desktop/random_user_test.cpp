#include "driver/window_driver.h"
#include "moves/moves_view.h"
#include "pgn/reader.h"
#include "pgn/writer.h"
#include "rules/legal_moves.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QThreadPool>
#include <QWindow>

#include <random>

namespace adoube::test {

constexpr const char* positionToPaste = "7k/P7/8/8/8/8/7p/K7 w - - 0 1";

/// Does what a restless user might, in any order.
class RandomUser {
public:
    RandomUser(const WindowDriver& user, unsigned seed) : user_(user), random_(seed) {}

    void act() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (auto* dialog = qobject_cast<QDialog*>(&user_.front()))
            answer(*dialog);
        else
            workTheWindow();
        QCoreApplication::processEvents();
    }

private:
    int below(std::ptrdiff_t bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
    Square anySquare() { return static_cast<Square>(below(64)); }
    QPoint anyPoint(const QWidget& widget) { return {below(widget.width() + 1), below(widget.height() + 1)}; }

    template <typename Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = user_.front().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
    }

    void clickAnyButton() {
        if (auto* button = anyVisible<QAbstractButton>())
            user_.click(*button, button->rect().center());
    }

    void answer(QDialog& dialog) {
        // These would reach outside the test's folder.
        if (qobject_cast<QFileDialog*>(&dialog) || dialog.inherits("QAbstractPrintDialog") ||
            dialog.inherits("QInputDialog")) {
            dialog.reject();
            return;
        }
        const int dice = below(10);
        if (dice < 4) {
            clickAnyButton();
        } else if (auto* combo = dice < 7 ? anyVisible<QComboBox>() : nullptr) {
            QTest::keyClick(combo, below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else {
            user_.press(dice < 9 ? Qt::Key_Return : Qt::Key_Escape);
        }
    }

    void workTheWindow() {
        const int dice = below(100);
        if (user_.tabs().currentGamePage() == nullptr)
            workAPlace(dice);
        else if (dice < 34)
            moveAPiece();
        else if (dice < 46)
            user_.drag(anySquare(), anySquare(), below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
        else if (dice < 54)
            user_.click(anySquare());
        else if (dice < 78)
            pressAShortcut();
        else if (dice < 86)
            clickAnyButton();
        else if (dice < 93)
            user_.click(user_.page().side(), anyPoint(user_.page().side()));
        else if (dice < 96)
            user_.typeLine(QStringList{"e4", "Nf6", "O-O", "--", "}{", "f4"}[below(6)]);
        else if (dice < 97)
            user_.window().resize(800 + below(300), 600 + below(200));
        else if (dice < 98)
            QGuiApplication::clipboard()->setText(below(2) == 0 ? positionToPaste
                                                                : "1. e4 e5 (1... c5 {x}) 2. Ke3 *");
        else
            user_.settle();
    }

    void workAPlace(int dice) {
        Page& page = user_.tabs().current();
        if (dice < 40)
            clickAnyButton();
        else if (dice < 60)
            user_.click(page, anyPoint(page));
        else if (auto* combo = dice < 66 ? anyVisible<QComboBox>() : nullptr)
            QTest::keyClick(combo, Qt::Key_Down);
        else if (auto* field = dice < 72 ? anyVisible<QLineEdit>() : nullptr)
            QTest::keyClicks(field, QStringList{"e4", "<b>", "\"", "1858-"}[below(4)]);
        else if (dice < 85)
            user_.press(Qt::Key_Return);
        else
            pressAShortcut();
    }

    void moveAPiece() {
        const MoveList moves = legalMoves(user_.document().position());
        if (!moves.empty())
            user_.dragMove(moves[static_cast<std::size_t>(below(std::ssize(moves)))]);
    }

    void pressAShortcut() {
        Tabs& tabs = user_.window().context().tabs;
        if (tabs.count() > 3) {
            tabs.setCurrentIndex(0);
            user_.press(Command::CloseTab);
            if (qobject_cast<QMessageBox*>(&user_.front()))
                user_.click("Discard");
            return;
        }
        auto command = static_cast<Command>(below(indexOf(Command::About) + 1));
        if (command == Command::Quit)
            command = below(2) == 0 ? Command::Analyse : Command::NewGame;
        if (QAction& action = user_.action(command); !action.shortcut().isEmpty())
            user_.press(command);
        else if (action.isEnabled())
            action.trigger();
    }

    const WindowDriver& user_;
    std::mt19937 random_;
};

class RandomUserTest : public QObject {
    Q_OBJECT

    /// Empty if all is well.
    static QString illegalState(GamePage& page) {
        const Document& document = page.document();
        const Game& game = document.game();
        if (!game.contains(document.cursor()) ||
            page.board().scene().pieces != boardPiecesOf(document.position().board()))
            return "The board does not show the cursor's position.";
        if (!document.record().game().sameTree(game))
            return "The file does not hold the game on the board.";
        for (const NodeId id : game.pathTo(game.endOfLine(document.cursor()))) {
            const Position& before = game.position(game.parent(id));
            if (game.move(id).isPass() ? before.inCheck() : !isLegal(before, game.move(id)))
                return "An illegal move was recorded.";
        }
        const LiveGame* play = page.workspace().liveGame();
        if (play != nullptr &&
            (automaticOutcome(game.history(game.endOfLine())) || game.result() != Result::Unfinished))
            return "A finished game goes on.";
        if (play != nullptr && play->clock() && play->clock()->running() == opposite(play->turn()))
            return "The wrong clock is running.";
        if (play && !play->awaitsHuman() && page.board().input() == BoardInput::Move)
            return "The board takes a move out of turn.";
        return {};
    }

    static unsigned seed() {
        return 1858 + static_cast<unsigned>(qEnvironmentVariableIntValue("ADOUBE_SEED"));
    }

    static void closeDialogs(const WindowDriver& user) {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        while (auto* dialog = qobject_cast<QDialog*>(&user.front()))
            dialog->reject();
        user.settle();
    }

    static QString whatIsInFront(const WindowDriver& user) {
        QString text;
        QDebug(&text) << "Page:" << &user.tabs().current() << "window:" << &user.front()
                      << "popup:" << QApplication::activePopupWidget()
                      << "focus:" << QApplication::focusWidget();
        return text;
    }

    /// Takes the steps that lead to a page which `command` does not open by itself.
    static void open(const WindowDriver& user, Command command, const QString& page) {
        if (page == "PlayerPage" || page == "RepertoirePage") {
            writeFile(user.path("games.pgn"),
                      QByteArray("[White \"Ann\"]\n[Black \"Bob\"]\n\n1. e4 e5 2. Nf3 (2. Bc4) 1-0\n\n")
                          .repeated(3));
            user.window().openCommands().open(user.path("games.pgn"));
            user.waitUntil([&] {
                return user.tabs().currentGamePage() && user.document().file().path.endsWith("games.pgn");
            });
            user.settle();
        }
        user.action(command).trigger();
        user.settle();
        if (page == "BookPage") {
            writeFile(user.path("book.txt"),
                      "CHAPTER I\n\nGAME 1\n\n 1. P-K4 P-K4\n 2. Kt-KB3 P-Q3\n\nBetter is 2. ... Kt-QB3.\n\n"
                      " 3. P-Q4 B-Kt5\n 4. PxP BxKt\n\nWhite wins.\n");
            user.typeLine(user.path("book.txt"));
        } else if (page == "FourHandedPage") {
            user.press(Qt::Key_Return);
        } else if (page == "FourHandedLessonPage") {
            emit qobject_cast<PlacePage*>(user.tabs().currentWidget())->fourHandedLessonChosen();
        }
    }

private slots:
    void everyPageSurvivesRandomActions_data() {
        QTest::addColumn<Command>("command");
        using enum Command;
        for (const auto& [page, command] : {std::pair("HomePage", GoHome),
                                            {"NewGamePage", PlayAtOdds},
                                            {"LadderPage", Ladder},
                                            {"GamesPage", ShowGames},
                                            {"InsightsPage", ShowInsights},
                                            {"ClassicsPage", ShowClassics},
                                            {"HistoryPage", ShowHistory},
                                            {"OnlinePage", PlayOnline},
                                            {"LearnPage", Learn},
                                            {"GlossaryPage", Glossary},
                                            {"TrainPage", Train},
                                            {"EndingsPage", ShowEndings},
                                            {"ProgressPage", ShowProgress},
                                            {"RepertoirePage", TrainThisFile},
                                            {"PlayerPage", ShowPlayer},
                                            {"BookPage", ReadBook},
                                            {"FourHandedSetupPage", PlayFourHanded},
                                            {"FourHandedPage", PlayFourHanded},
                                            {"FourHandedLessonPage", PlayFourHanded}})
            QTest::newRow(page) << command;
    }

    /// Most actions soon lead away from a page, so each page gets several short visits.
    void everyPageSurvivesRandomActions() {
        QFETCH(Command, command);
        const QString page = QTest::currentDataTag();
        for (unsigned visit = 0; visit < 3; ++visit) {
            const WindowDriver user;
            user.settings().setPreferences({.sounds = false});
            QGuiApplication::clipboard()->setText(positionToPaste);
            open(user, command, page);
            QVERIFY(user.waitUntil(
                [&] { return user.tabs().current().inherits(qPrintable("adoube::" + page)); }));
            RandomUser restless(user, seed() + 100 * visit + static_cast<unsigned>(command));
            for (int action = 0; action < 40; ++action) {
                restless.act();
                if (GamePage* game = user.tabs().currentGamePage())
                    QCOMPARE(illegalState(*game), "");
            }
            // A game that was pasted last is still being read, and would take the place of Home.
            const QThreadPool& pool = user.window().context().pool;
            QVERIFY(user.waitUntil([&] { return pool.activeThreadCount() == 0; }));
            user.settle();
            closeDialogs(user);
            user.press(Command::GoHome);
            QVERIFY2(user.tabs().current().inherits("adoube::HomePage"), qPrintable(whatIsInFront(user)));
        }
    }

    /// ADOUBE_SEED tries another run.
    void thousandsOfActionsLeaveNoIllegalState() {
        const WindowDriver user;
        user.settings().setPreferences({.sounds = false});
        RandomUser restless(user, seed());
        int withAnEngineThinking = 0;
        for (int action = 0; action < 2500 || (withAnEngineThinking <= 100 && action < 10'000); ++action) {
            restless.act();
            if (user.tabs().currentGamePage() == nullptr)
                continue;
            Workspace& workspace = user.page().workspace();
            const LiveGame* play = workspace.liveGame();
            withAnEngineThinking +=
                workspace.analysis().isOn() || (play && play->isUnderway() && !play->awaitsHuman()) ? 1 : 0;
            QString fault = illegalState(user.page());
            if (action % 20 == 0 &&
                !parseGame(writeGame(user.document().game())).game.sameTree(user.document().game()))
                fault = "The game would not be read back as it is.";
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Action %1: %2\n%3")
                                                     .arg(action)
                                                     .arg(fault, writeGame(user.document().game()).c_str())));
        }
        qInfo("An engine was thinking during %d actions.", withAnEngineThinking);
        QVERIFY(withAnEngineThinking > 100);
    }
};

ADOUBE_TEST(RandomUserTest)

} // namespace adoube::test

#include "random_user_test.moc"

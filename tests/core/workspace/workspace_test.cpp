#include "core/play/fake_engine.h"
#include "jobs/background.h"
#include "learning/drills.h"
#include "support/files.h"
#include "support/games.h"
#include "support/test_runner.h"
#include "workspace/workspace.h"

#include <QTemporaryDir>

namespace adoube::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    /// What a window gives its workspaces, in a folder of its own.
    struct Window {
        WorkspaceServices services(const EngineFactory& engines = FakeEngine::factory()) {
            return {pool,     recovery, myGames,
                    progress, {},       {engines, [this] { return now; }, std::chrono::milliseconds(0), 1}};
        }

        QTemporaryDir folder;
        std::chrono::milliseconds now{};
        JobPool pool;
        RecoveryStore recovery{folder.path()};
        MyGames myGames{folder.path(), recovery};
        ProgressStore progress{folder.filePath("progress.sqlite"), folder.filePath("settings.ini")};
    };

    static void enter(Workspace& workspace, const QString& sanMoves) {
        for (const QString& san : sanMoves.split(' '))
            workspace.activity().enterMove(moveOf(workspace.document().position(), san));
    }

    static Pairing againstTheComputer(Color person = Color::White) {
        Pairing pairing;
        pairing.players[opposite(person)].engine = EngineSpec();
        return pairing;
    }

    static void resumeNewest(Window& window, Workspace& workspace) {
        QTRY_COMPARE(window.recovery.recoveredWork().size(), 1U);
        window.recovery.claim(window.recovery.recoveredWork().front().slot, &workspace,
                              [&](auto work) { workspace.resume(std::move(work.value())); });
        QTRY_VERIFY(!workspace.isUnused());
    }

private slots:
    void theActivityDecidesWhichCommandsApply() {
        Window window;
        Workspace workspace(window.services());
        const auto allowed = [&] {
            return std::pair(workspace.allows(Capability::Study), workspace.allows(Capability::Export));
        };
        QCOMPARE(allowed(), std::pair(true, true));
        workspace.startGame(Game(), {});
        QCOMPARE(allowed(), std::pair(false, true));
        workspace.liveGame()->resign(Color::White);
        QCOMPARE(allowed(), std::pair(true, true));
        workspace.startExercise(lessonsIn({parseGame("1. e4 *").game}).front(), {});
        QCOMPARE(allowed(), std::pair(false, false));
    }

    void aFinishedGameGoesToMyGamesAndIsThenStudied() {
        Window window;
        Workspace workspace(window.services());
        workspace.startGame(Game(), {});
        enter(workspace, "f3 e5 g4 Qh4");
        QVERIFY(!workspace.document().isModified() && workspace.belongsInMyGames());
        QTRY_VERIFY(QFileInfo::exists(window.myGames.path()));
        QVERIFY(readFile(window.myGames.path()).contains("2. g4 Qh4# 0-1"));
        workspace.document().step(-1);
        enter(workspace, "d5");
        QVERIFY(workspace.document().canUndo());
    }

    void anotherGameNeverTakesAFinishedOnesPlaceInMyGames() {
        Window window;
        Workspace workspace(window.services());
        workspace.startGame(Game(), {});
        enter(workspace, "f3 e5 g4 Qh4");
        edits::addGame(workspace.document(), Game());
        workspace.document().selectGame(0);
        edits::deleteGame(workspace.document());
        QVERIFY(!workspace.belongsInMyGames());
    }

    void anEditDuringAReloadIsKept() {
        Window window;
        const QString path = window.folder.filePath("games.pgn");
        writeFile(path, "1. e4 *\n");
        Workspace workspace(window.services());
        workspace.show(*readGameFile(path));
        workspace.loader().load(path);
        edits::setCommentAfter(workspace.document(), "Kept");
        QTRY_VERIFY(!workspace.isLoading());
        QCOMPARE(workspace.document().game().notes(NodeId::Root).after, "Kept");
    }

    void theComputersMoveDoesNotMoveSomeoneWhoLooksBack() {
        Window window;
        Workspace workspace(window.services());
        workspace.startGame(Game(), againstTheComputer());
        enter(workspace, "e4");
        QVERIFY(workspace.activity().moveInput() == MoveInput::Premove);
        workspace.document().step(-1);
        QTRY_COMPARE(workspace.document().game().mainLine().size(), 2U);
        QCOMPARE(workspace.document().cursor(), NodeId::Root);
        QVERIFY(workspace.activity().moveInput() == MoveInput::None);
    }

    void aClosedGameResumesWithItsClocks() {
        Window window;
        const TimeControl minute = *parseTimeControl("1", PeriodUnit::Minutes);
        {
            Workspace closed(window.services());
            closed.startGame(Game(), {.clocks = {{{minute, minute}}}});
            enter(closed, "e4");
            window.now += std::chrono::seconds(15);
        }
        Workspace workspace(window.services());
        resumeNewest(window, workspace);
        QCOMPARE(mainLineOf(workspace.liveGame()->game()), "e4");
        QCOMPARE(workspace.liveGame()->clock()->remaining(Color::Black), std::chrono::seconds(45));
    }

    void unsavedEditsComeBackAndAreSavedInTheirFile() {
        Window window;
        const QString path = window.folder.filePath("games.pgn");
        writeFile(path, "1. e4 *\n");
        {
            Workspace closed(window.services());
            closed.loader().load(path);
            QVERIFY(closed.isLoading() && !closed.allows(Capability::Study));
            QTRY_VERIFY(closed.allows(Capability::Study));
            enter(closed, "d4");
        }
        Workspace workspace(window.services());
        resumeNewest(window, workspace);
        workspace.save({}, Overwrite::IfUnchanged, {}, [](const auto&) {});
        QTRY_VERIFY(!workspace.document().isModified());
        QVERIFY(readFile(path).contains("1. e4 (1. d4) *"));
    }

    void aLadderGameCountsUnlessAHintWasGiven() {
        for (const bool asksForHint : {false, true}) {
            Window window;
            Workspace workspace(window.services());
            const Game game = ladderGame({Rung{1}});
            const Color person = recogniseOdds(game)->receiver();
            workspace.startGame(game, againstTheComputer(person));
            QTRY_VERIFY(workspace.liveGame()->awaitsHuman());
            if (asksForHint) {
                workspace.playActivity()->requestHint();
                QTRY_VERIFY(workspace.playActivity()->clue());
            }
            workspace.activity().enterMove(workspace.activity().allowedMoves()[0]);
            QVERIFY(!workspace.playActivity()->clue());
            workspace.liveGame()->resign(person);
            QCOMPARE(window.progress.career().size(), asksForHint ? 0U : 1U);
            QCOMPARE(workspace.playActivity()->ladderResult()->next.has_value(), !asksForHint);
        }
    }

    void aLessonAndADrillRecordTheirProgress() {
        Window window;
        Workspace workspace(window.services());
        workspace.startExercise(lessonsIn({parseGame("[AdoubeLesson \"first\"]\n\n1. e4 *").game}).front(),
                                {});
        enter(workspace, "e4");
        QCOMPARE(window.progress.bestScore(AttemptKind::Lesson, "first"), 1);

        Game drill(positionOf("k7/8/1K6/8/8/8/8/7R w"));
        markAsDrill(drill, Drill::Rook);
        workspace.startGame(drill, againstTheComputer());
        enter(workspace, "Rh8");
        QCOMPARE(window.progress.bestScore(AttemptKind::Drill, "rook"), drillMoves - 1);
    }

    void aFailureOfTheBuiltInEnginePausesTheGame() {
        Window window;
        Workspace workspace(window.services(
            FakeEngine::factory([](const SearchRequest&) { return EngineFault::UnsupportedPosition; })));
        workspace.startGame(Game(), againstTheComputer());
        enter(workspace, "e4");
        QTRY_VERIFY(workspace.liveGame()->isPaused());
    }
};

ADOUBE_TEST(WorkspaceTest)

} // namespace adoube::test

#include "workspace_test.moc"

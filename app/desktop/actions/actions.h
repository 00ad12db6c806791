#pragma once

#include <QAction>
#include <QCoreApplication>

#include <map>

namespace adoube {

/// Everything that the user can ask for by menu, button or shortcut. Each has one QAction in Actions, and a
/// subclass of Commands gives it its effect.
// clang-format off
enum class Command : std::uint8_t {
    GoHome, AnalysisBoard, ShowGames, ShowInsights, ShowClassics, ShowHistory,
    NewTab, Open, MyGames, Classics, Save, SaveAs, SaveDiagram, SavePdf, Print, CloseTab, Quit,
    SaveAnimation, SaveWebPage, CopyCleanPgn, MakeWorksheet, MergeFiles, ReadBook, ReadThisBook,
    PlayOnline, FetchGames, OpenWebAddress,
    Undo, Redo, CopyPgn, CopyFen, CopyDiagram, Paste, CommentAfter, CommentBefore,
    PromoteVariation, DemoteVariation, MakeMainLine, DeleteVariation, DeleteFromHere,
    EditTags, AddGame, DeleteGame, MoveGameUp, MoveGameDown,
    CorrectMove, InsertMoves, MarkDiagram, StripComments, StripVariations, StripEngineNotes,
    CopyToFile, MoveToFile, AddFromFiles, ChangeTag, MergeIntoTree, MergeDuplicates, Preferences,
    Jadoube, DemandMate, ClaimSetupError,
    NewGame, PlayComputer, PlayFriend, PlayAtOdds, PlayShatranj, PlayFourHanded, WatchComputers, Ladder, PlayFromHere, SetUpPosition, Rematch, NextChallenge,
    TakeBack, Hint, OfferDraw, ClaimDraw, Resign, Pause,
    First, Previous, Autoplay, Next, Last, PreviousBranch, NextBranch, PreviousGame, NextGame, NextDoubt,
    SearchGames, FindPosition, FindMaterial, FindDuplicates, ClearSearch, ExportGames, Explore, ChooseReference, ShowPlayer,
    Analyse, ShowThreat, AddEngineLine, Review, WalkThrough, ReviewGames, FileInsights, ShowTerms, ShowLikelyMoves, Engines, Learn, GuessMoves, Glossary,
    Train, SolvePuzzles, StartTimedRun, OpenPuzzleFile, PractiseMistakes, PractiseMissedPuzzles, AddRepertoire,
    TrainThisFile, ShowEndings, ChooseTables, ShowProgress, ExportProgress, ImportProgress,
    Flip, ToggleFold, FoldAll, UnfoldAll, PreviousTab, NextTab,
    TypeMove, SquareCursor, ReadLastMove, ReadPosition, ReadClocks, Manual, AncestorRules, Keys, About,
};
// clang-format on

/// Creates the QAction of every Command, with its text, icon and shortcuts. Menus, buttons and the list of
/// keys all show these same actions. The window owns the QActions.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Actions(QWidget& window);

    QAction* operator[](Command command) const { return actions_.at(command); }
    /// Returns the actions of these commands, in the same order.
    QList<QAction*> list(std::initializer_list<Command> commands) const;

private:
    void addPlaceCommands();
    void addFileCommands();
    void addEditCommands();
    void addGameCommands();
    void addSearchCommands();
    void addStudyCommands();
    void addTrainCommands();
    void addViewCommands();
    /// Creates a command's action. `keyNames` are shortcuts such as "Ctrl+S", and `icon` is a name for
    /// lineIcon().
    QAction* add(Command command, const QString& text, const QStringList& keyNames = {},
                 const char* icon = nullptr);

    QWidget& window_;
    std::map<Command, QAction*> actions_;
};

} // namespace adoube

#include "actions/actions.h"

#include "look/icons.h"

#include <QWidget>

namespace adoube {

Actions::Actions(QWidget& window) : window_(window) {
    addPlaceCommands();
    addFileCommands();
    addEditCommands();
    addGameCommands();
    addSearchCommands();
    addStudyCommands();
    addTrainCommands();
    addViewCommands();
}

QList<QAction*> Actions::list(std::initializer_list<Command> commands) const {
    QList<QAction*> listed;
    for (const Command command : commands)
        listed << actions_.at(command);
    return listed;
}

void Actions::addPlaceCommands() {
    using enum Command;
    add(GoHome, tr("&Home"), {"Alt+Home"}, "home");
    add(AnalysisBoard, tr("Analysis &board"), {"Ctrl+Alt+B"}, "board");
    add(ShowGames, tr("Games and &files"), {"Ctrl+Alt+G"}, "list");
    add(ShowInsights, tr("&Insights"), {"Ctrl+Alt+I"}, "insights");
    add(ShowClassics, tr("&Classics"), {"Ctrl+Alt+K"}, "classic");
    add(ShowHistory, tr("Histor&y"), {"Ctrl+Alt+H"}, "history");
}

void Actions::addFileCommands() {
    using enum Command;
    add(NewTab, tr("New &tab"), {"Ctrl+T"}, "plus");
    add(Open, tr("&Open a file…"), {"Ctrl+O"}, "folder");
    add(OpenWebAddress, tr("Open a web address…"));
    add(FetchGames, tr("Fetch o&nline games…"));
    add(MyGames, tr("&My games"), {"Ctrl+G"}, "list");
    add(Classics, tr("Replay a c&lassic"), {"Ctrl+L"}, "classic");
    add(ReadBook, tr("Read a &book…"));
    add(ReadThisBook, tr("Read the w&hole book"), {}, "glossary");
    add(Save, tr("&Save"), {"Ctrl+S"}, "save");
    add(SaveAs, tr("Save &as…"), {"Ctrl+Shift+S"});
    add(SaveDiagram, tr("Save a &diagram…"));
    add(SavePdf, tr("Save as PD&F…"));
    add(SaveAnimation, tr("Save as an animated &GIF…"));
    add(SaveWebPage, tr("Save as a &web page…"));
    add(CopyCleanPgn, tr("Copy as c&lean PGN"));
    add(Print, tr("&Print…"), {"Ctrl+P"});
    add(MakeWorksheet, tr("Make a wor&ksheet…"), {}, "print");
    add(MergeFiles, tr("Merge f&iles…"));
    add(CloseTab, tr("&Close tab"), {"Ctrl+W"});
    add(Quit, tr("&Quit"), {"Ctrl+Q"})->setMenuRole(QAction::QuitRole);
}

void Actions::addEditCommands() {
    using enum Command;
    add(Undo, tr("&Undo"), {"Ctrl+Z"});
    add(Redo, tr("&Redo"), {"Ctrl+Shift+Z", "Ctrl+Y"});
    add(CopyPgn, tr("&Copy the game as PGN"), {"Ctrl+C"});
    add(CopyFen, tr("Copy the position as &FEN"), {"Ctrl+Shift+C"});
    add(CopyDiagram, tr("Copy a &diagram"), {"Ctrl+Alt+C"});
    add(Paste, tr("&Paste a game or position"), {"Ctrl+V"});
    add(CommentAfter, tr("Comment &after the move"), {"Ctrl+K"}, "edit");
    add(CommentBefore, tr("Comment &before the move"), {"Ctrl+Shift+K"});
    add(PromoteVariation, tr("&Promote the variation"), {"Ctrl+Up"}, "chevron-up");
    add(DemoteVariation, tr("&Demote the variation"), {"Ctrl+Down"}, "chevron-down");
    add(MakeMainLine, tr("Make it the &main line"), {"Ctrl+Shift+Up"});
    add(DeleteVariation, tr("Delete the &variation"), {"Shift+Del"});
    add(DeleteFromHere, tr("Delete from this m&ove on"), {"Del"}, "trash");
    add(EditTags, tr("&Tags…"), {"Ctrl+I"}, "edit");
    add(AddGame, tr("&Add a game to the file"), {"Ctrl+Alt+N"}, "plus");
    add(DeleteGame, tr("&Delete the game"), {"Ctrl+Del"}, "trash");
    add(MoveGameUp, tr("Move the game &up"), {"Alt+Up"}, "chevron-up");
    add(MoveGameDown, tr("Move the game do&wn"), {"Alt+Down"}, "chevron-down");
    add(CorrectMove, tr("Correct this &move"), {"Ctrl+Alt+X"}, "edit");
    add(InsertMoves, tr("&Insert two moves before this one"));
    add(MarkDiagram, tr("Print a diagram &here"), {"Ctrl+Alt+M"});
    add(StripComments, tr("&Comments and symbols"));
    add(StripVariations, tr("&Variations"));
    add(StripEngineNotes, tr("&Engine notes"));
    add(CopyToFile, tr("&Copy to a collection…"));
    add(MoveToFile, tr("&Move to a collection…"));
    add(AddFromFiles, tr("Add games from other &files…"), {}, "plus");
    add(ChangeTag, tr("Change a &tag…"));
    add(MergeIntoTree, tr("Merge into &one game"));
    add(MergeDuplicates, tr("Merge the du&plicates"));
    add(Preferences, tr("Prefere&nces…"), {"Ctrl+,"}, "sliders")->setMenuRole(QAction::PreferencesRole);
}

void Actions::addGameCommands() {
    using enum Command;
    add(NewGame, tr("&New game"), {"Ctrl+N"}, "play");
    add(PlayComputer, tr("Play the comp&uter"), {"Ctrl+Alt+P"});
    add(PlayFriend, tr("Play &a friend"), {"Ctrl+Alt+F"});
    add(PlayOnline, tr("Play onlin&e"), {"Ctrl+Alt+O"});
    add(PlayAtOdds, tr("Play at &odds"), {"Ctrl+Shift+N"}, "odds");
    add(PlayShatranj, tr("Play shatranj"), {"Ctrl+Alt+S"});
    add(PlayFourHanded, tr("Play four-handed chaturanga"), {"Ctrl+Alt+4"});
    add(WatchComputers, tr("&Watch two computers"));
    add(Ladder, tr("The &ladder"), {"Ctrl+Alt+L"}, "ladder");
    add(Jadoube, tr("&J'adoube"), {"J"})->setCheckable(true);
    add(DemandMate, tr("Demand mate &in fifty"), {"Ctrl+Alt+D"});
    add(ClaimSetupError, tr("Point out a setup mista&ke"), {"Ctrl+Alt+W"});
    actions_[DemandMate]->setIconText(tr("Demand mate"));
    actions_[ClaimSetupError]->setIconText(tr("Setup mistake"));
    add(PlayFromHere, tr("Play &from here"), {"Ctrl+Return"}, "play");
    add(SetUpPosition, tr("&Set up a position…"), {"Ctrl+U"});
    add(Rematch, tr("Re&match"), {"Ctrl+R"}, "resume");
    add(NextChallenge, tr("Ne&xt challenge"), {"Ctrl+Alt+R"}, "ladder");
    add(TakeBack, tr("&Take back"), {"Backspace"}, "take-back");
    actions_[TakeBack]->setIconText(tr("Take back", "a narrow button"));
    add(Hint, tr("&Hint"), {"Ctrl+H"}, "hint");
    add(OfferDraw, tr("Offer a &draw"), {"Ctrl+D"}, "draw")
        ->setIconText(tr("Offer a draw", "a narrow button"));
    add(ClaimDraw, tr("&Claim a draw"), {"Ctrl+Shift+D"}, "draw");
    add(Resign, tr("&Resign"), {"Ctrl+Shift+R"}, "resign");
    add(Pause, tr("&Pause"), {"Ctrl+Space"}, "pause")->setCheckable(true);
}

void Actions::addSearchCommands() {
    using enum Command;
    add(SearchGames, tr("&Search the games"), {"Ctrl+F"}, "table");
    add(FindPosition, tr("Find this &position"), {"Ctrl+Shift+F"});
    add(FindMaterial, tr("Find this &material"), {"Ctrl+Shift+M"});
    add(FindDuplicates, tr("Find &duplicates"));
    add(ClearSearch, tr("&Clear the filter"), {"Ctrl+0"}, "close");
    add(ExportGames, tr("E&xport the listed games…"));
    add(ShowPlayer, tr("A p&layer's results and openings"), {}, "person");
    add(Explore, tr("Opening &explorer"), {"Ctrl+Shift+O"}, "branch");
    add(ChooseReference, tr("Choose a &reference file…"));
}

void Actions::addStudyCommands() {
    using enum Command;
    add(Analyse, tr("&Analyse"), {"Ctrl+E"}, "engine")->setCheckable(true);
    add(ShowThreat, tr("What does that move &threaten?"), {"Ctrl+Shift+T"})->setCheckable(true);
    add(AddEngineLine, tr("Add the engine's &best line"), {"Ctrl+Shift+A"});
    add(Review, tr("&Review the game"), {"Ctrl+Shift+E"}, "check")->setIconText(tr("Review"));
    add(WalkThrough, tr("&Walk through the key moments"), {"Ctrl+Shift+W"}, "next")
        ->setIconText(tr("Key moments"));
    add(ReviewGames, tr("Review the l&isted games…"), {"Ctrl+Alt+V"}, "check");
    add(FileInsights, tr("Insights from this &file"), {}, "insights")->setIconText(tr("Insights"));
    add(ShowTerms, tr("Show the ter&ms for this position"), {"Ctrl+Shift+B"});
    add(ShowLikelyMoves, tr("What would &people play here?"), {"Ctrl+Shift+H"}, "person");
    add(Engines, tr("&Engines…"), {"Ctrl+Alt+E"}, "engine");
    add(Learn, tr("&Learn"), {"Ctrl+Shift+L"}, "learn");
    add(GuessMoves, tr("&Guess the moves of this game"), {"Ctrl+Shift+G"});
    add(Glossary, tr("Gl&ossary"), {"Shift+F1"}, "glossary");
}

void Actions::addTrainCommands() {
    using enum Command;
    add(Train, tr("&Train"), {"Ctrl+Shift+P"}, "train");
    add(SolvePuzzles, tr("Solve &puzzles"), {"Ctrl+Alt+Z"});
    add(StartTimedRun, tr("Start a timed r&un"), {}, "clock");
    add(OpenPuzzleFile, tr("&Open a file of puzzles…"), {}, "folder");
    add(PractiseMistakes, tr("Practise your &mistakes"));
    add(PractiseMissedPuzzles, tr("Practise the puzzles that you mi&ssed"));
    add(AddRepertoire, tr("Open a &repertoire…"), {}, "folder");
    add(TrainThisFile, tr("Train this &file as a repertoire"));
    add(ShowEndings, tr("Essential &endings"));
    add(ChooseTables, tr("Choose the endgame ta&bles…"), {}, "folder");
    add(ShowProgress, tr("&Your progress"), {}, "insights");
    add(ExportProgress, tr("E&xport your progress…"), {}, "save");
    add(ImportProgress, tr("&Import progress…"), {}, "folder");
}

void Actions::addViewCommands() {
    using enum Command;
    add(First, tr("&Start of the game"), {"Home"}, "first");
    add(Previous, tr("&Previous move"), {"Left"}, "previous");
    add(Autoplay, tr("Aut&oplay"), {"Space"}, "play")->setCheckable(true);
    add(Next, tr("&Next move"), {"Right"}, "next");
    add(Last, tr("&End of the line"), {"End"}, "last");
    add(PreviousBranch, tr("Previous choice at a branch"), {"Up"});
    add(NextBranch, tr("Next choice at a branch"), {"Down"});
    add(PreviousGame, tr("Previous game"), {"PgUp"});
    add(NextGame, tr("Next &game"), {"PgDown"});
    add(NextDoubt, tr("Next &unclear move in a book"), {"Ctrl+J"});
    //: The key that flips the board. It must not be the letter of a piece.
    const QString flipKey = tr("F");
    add(Flip, tr("&Flip the board"), {flipKey, "Shift+" + flipKey}, "flip");
    add(ToggleFold, tr("Fo&ld or unfold the variation"), {"Ctrl+."});
    add(FoldAll, tr("Fold all variations"), {"Ctrl+["});
    add(UnfoldAll, tr("Unfold all variations"), {"Ctrl+]"});
    add(PreviousTab, tr("Previous tab"), {"Ctrl+PgUp", "Ctrl+Shift+Tab"});
    add(NextTab, tr("Next tab"), {"Ctrl+PgDown", "Ctrl+Tab"});
    add(TypeMove, tr("&Type a move"), {"Ctrl+M"});
    add(SquareCursor, tr("Square &cursor"), {"Ctrl+B"});
    add(ReadLastMove, tr("Read the last &move"), {"F2"});
    add(ReadPosition, tr("Read where the pieces &stand"), {"F3"});
    add(ReadClocks, tr("Read the c&locks"), {"F4"});
    add(Manual, tr("&Manual"), {"F1"});
    add(AncestorRules, tr("&Rules of shatranj and chaturanga"), {}, "info")->setIconText(tr("Rules"));
    add(Keys, tr("&Keyboard shortcuts"), {"?"});
    add(About, tr("&About Adoube"), {}, "info")->setMenuRole(QAction::AboutRole);
}

QAction* Actions::add(Command command, const QString& text, const QStringList& keyNames, const char* icon) {
    auto* action = new QAction(text, &window_);
    QList<QKeySequence> keys;
    for (const QString& name : keyNames)
        keys << QKeySequence::fromString(name);
    action->setShortcuts(keys);
    action->setIconText(action->iconText().remove("…"));
    if (!keyNames.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    if (icon)
        action->setIcon(lineIcon(icon));
    action->setIconVisibleInMenu(false);
    window_.addAction(action);
    return actions_[command] = action;
}

} // namespace adoube

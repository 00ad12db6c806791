#include "shell/actions.h"

#include "look/icons.h"

#include <QWidget>

namespace adoube {

Actions::Actions(QWidget& window) : window_(window) {
    addFileCommands();
    addEditCommands();
    addGameCommands();
    addSearchCommands();
    addStudyCommands();
    addViewCommands();
}

QList<QAction*> Actions::list(std::initializer_list<Command> commands) const {
    QList<QAction*> listed;
    for (const Command command : commands)
        listed << actions_.at(command);
    return listed;
}

void Actions::addFileCommands() {
    using enum Command;
    add(NewTab, tr("New &tab"), {tr("Ctrl+T")}, "plus");
    add(Open, tr("&Open a file…"), {QKeySequence::Open}, "folder");
    add(MyGames, tr("&My games"), {tr("Ctrl+G")}, "list");
    add(Classics, tr("Replay a c&lassic"), {tr("Ctrl+L")}, "classic");
    add(Save, tr("&Save"), {QKeySequence::Save}, "save");
    add(SaveAs, tr("Save &as…"), {tr("Ctrl+Shift+S")});
    add(SaveDiagram, tr("Save a &diagram…"));
    add(SavePdf, tr("Save as PD&F…"));
    add(Print, tr("&Print…"), {QKeySequence::Print});
    add(CloseTab, tr("&Close tab"), {tr("Ctrl+W")});
    add(Quit, tr("&Quit"), {tr("Ctrl+Q")})->setMenuRole(QAction::QuitRole);
}

void Actions::addEditCommands() {
    using enum Command;
    add(Undo, tr("&Undo"), {QKeySequence::Undo});
    add(Redo, tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    add(CopyPgn, tr("&Copy the game as PGN"), {QKeySequence::Copy});
    add(CopyFen, tr("Copy the position as &FEN"), {tr("Ctrl+Shift+C")});
    add(CopyDiagram, tr("Copy a &diagram"), {tr("Ctrl+Alt+C")});
    add(Paste, tr("&Paste a game or position"), {QKeySequence::Paste});
    add(CommentAfter, tr("Comment &after the move"), {tr("Ctrl+K")}, "edit");
    add(CommentBefore, tr("Comment &before the move"), {tr("Ctrl+Shift+K")});
    add(PromoteVariation, tr("&Promote the variation"), {tr("Ctrl+Up")}, "chevron-up");
    add(DemoteVariation, tr("&Demote the variation"), {tr("Ctrl+Down")}, "chevron-down");
    add(MakeMainLine, tr("Make it the &main line"), {tr("Ctrl+Shift+Up")});
    add(DeleteVariation, tr("Delete the &variation"), {tr("Shift+Del")});
    add(DeleteFromHere, tr("Delete from this m&ove on"), {tr("Del")}, "trash");
    add(EditTags, tr("&Tags…"), {tr("Ctrl+I")}, "edit");
    add(AddGame, tr("&Add a game to the file"), {tr("Ctrl+Alt+N")}, "plus");
    add(DeleteGame, tr("&Delete the game"), {tr("Ctrl+Del")}, "trash");
    add(MoveGameUp, tr("Move the game &up"), {tr("Alt+Up")}, "chevron-up");
    add(MoveGameDown, tr("Move the game do&wn"), {tr("Alt+Down")}, "chevron-down");
    add(Preferences, tr("Prefere&nces…"), {tr("Ctrl+,")})->setMenuRole(QAction::PreferencesRole);
}

void Actions::addGameCommands() {
    using enum Command;
    add(NewGame, tr("&New game…"), {QKeySequence::New}, "computer");
    add(PlayAtOdds, tr("Play at &odds…"), {tr("Ctrl+Shift+N")}, "odds");
    add(Ladder, tr("The &ladder…"), {tr("Ctrl+Alt+L")}, "ladder");
    add(Jadoube, tr("&J'adoube"), {tr("J")})->setCheckable(true);
    add(DemandMate, tr("Demand mate &in fifty"), {tr("Ctrl+Alt+D")});
    add(PointOutSetting, tr("The board is &wrongly set"), {tr("Ctrl+Alt+W")});
    actions_[DemandMate]->setIconText(tr("Demand mate"));
    actions_[PointOutSetting]->setIconText(tr("Wrongly set"));
    add(PlayFromHere, tr("Play &from here…"), {tr("Ctrl+Return")});
    add(SetUpPosition, tr("&Set up a position…"), {tr("Ctrl+U")});
    add(Rematch, tr("Re&match"), {tr("Ctrl+R")});
    add(TakeBack, tr("&Take back"), {tr("Backspace")}, "take-back");
    add(Hint, tr("&Hint"), {tr("Ctrl+H")}, "hint");
    add(OfferDraw, tr("Offer a &draw"), {tr("Ctrl+D")}, "draw");
    add(ClaimDraw, tr("&Claim a draw"), {tr("Ctrl+Shift+D")}, "draw");
    add(Resign, tr("&Resign"), {tr("Ctrl+Shift+R")}, "resign");
    add(Pause, tr("&Pause"), {tr("Ctrl+Space")}, "pause")->setCheckable(true);
}

void Actions::addSearchCommands() {
    using enum Command;
    add(SearchGames, tr("&Search the games"), {QKeySequence::Find}, "table");
    add(FindPosition, tr("Find this &position"), {tr("Ctrl+Shift+F")});
    add(FindMaterial, tr("Find this &material"), {tr("Ctrl+Shift+M")});
    add(FindDuplicates, tr("Find &duplicates"));
    add(ClearSearch, tr("&Clear the filter"), {tr("Ctrl+0")}, "close");
    add(ExportGames, tr("E&xport the listed games…"));
    add(Explore, tr("Opening &explorer"), {tr("Ctrl+Shift+O")}, "branch");
    add(ChooseReference, tr("Choose a &reference file…"));
}

void Actions::addStudyCommands() {
    using enum Command;
    add(Analyse, tr("&Analyse"), {tr("Ctrl+E")}, "engine")->setCheckable(true);
    add(ShowThreat, tr("What is the &threat?"), {tr("Ctrl+Shift+T")})->setCheckable(true);
    add(AddEngineLine, tr("Add the engine's &best line"), {tr("Ctrl+Shift+A")});
    add(Review, tr("&Review the game"), {tr("Ctrl+Shift+E")});
    add(ShowTerms, tr("&Name what is on the board"), {tr("Ctrl+Shift+B")});
    add(Engines, tr("&Engines…"), {tr("Ctrl+Alt+E")}, "engine");
    add(Learn, tr("&Learn…"), {tr("Ctrl+Shift+L")}, "learn");
    add(GuessMoves, tr("&Guess the moves of this game"), {tr("Ctrl+Shift+G")});
    add(Glossary, tr("Gl&ossary"), {tr("Shift+F1")});
}

void Actions::addViewCommands() {
    using enum Command;
    add(First, tr("&Start of the game"), {tr("Home")}, "first");
    add(Previous, tr("&Previous move"), {tr("Left")}, "previous");
    add(Autoplay, tr("Aut&oplay"), {tr("Space")}, "play")->setCheckable(true);
    add(Next, tr("&Next move"), {tr("Right")}, "next");
    add(Last, tr("&End of the line"), {tr("End")}, "last");
    add(PreviousBranch, tr("Previous choice at a branch"), {tr("Up")});
    add(NextBranch, tr("Next choice at a branch"), {tr("Down")});
    add(PreviousGame, tr("Previous game"), {tr("PgUp")});
    add(NextGame, tr("Next &game"), {tr("PgDown")});
    add(NextDoubt, tr("Next &doubt in an old score"), {tr("Ctrl+J")});
    add(Flip, tr("&Flip the board"), {tr("F"), tr("Shift+F")}, "flip");
    add(ToggleFold, tr("Fo&ld or unfold the variation"), {tr("Ctrl+.")});
    add(FoldAll, tr("Fold all variations"), {tr("Ctrl+[")});
    add(UnfoldAll, tr("Unfold all variations"), {tr("Ctrl+]")});
    add(PreviousTab, tr("Previous tab"), {tr("Ctrl+PgUp"), tr("Ctrl+Shift+Tab")});
    add(NextTab, tr("Next tab"), {tr("Ctrl+PgDown"), tr("Ctrl+Tab")});
    add(TypeMove, tr("&Type a move"), {tr("Ctrl+M")});
    add(SquareCursor, tr("Square &cursor"), {tr("Ctrl+B")});
    add(ReadLastMove, tr("Read the last &move"), {tr("F2")});
    add(ReadPosition, tr("Read where the men &stand"), {tr("F3")});
    add(ReadClocks, tr("Read the c&locks"), {tr("F4")});
    add(Keys, tr("&Keys"), {tr("?"), tr("F1")});
    add(About, tr("&About Adoube"), {}, "info")->setMenuRole(QAction::AboutRole);
}

QAction* Actions::add(Command command, const QString& text, const QList<QKeySequence>& keys,
                      const char* icon) {
    auto* action = new QAction(text, &window_);
    action->setShortcuts(keys);
    action->setIconText(action->iconText().remove("…"));
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    if (icon)
        action->setIcon(lineIcon(icon));
    action->setIconVisibleInMenu(false);
    window_.addAction(action);
    return actions_[command] = action;
}

} // namespace adoube

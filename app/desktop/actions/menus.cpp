#include "actions/menus.h"

#include <QMenuBar>

namespace adoube {

Menus::Menus(QMenuBar& bar, const Actions& actions) {
    using enum Command;
    const auto fill = [&actions](QMenu* menu, std::initializer_list<std::initializer_list<Command>> groups) {
        for (const auto& group : groups) {
            menu->addSeparator();
            menu->addActions(actions.list(group));
        }
        return menu;
    };

    QMenu* file =
        fill(bar.addMenu(tr("&File")),
             {{NewTab, Open, OpenWebAddress, FetchGames, MyGames, Classics, ReadBook, ReadThisBook}});
    recentFiles = file->addMenu(tr("&Recent files"));
    encodings = file->addMenu(tr("Reopen with &encoding"));
    fill(file, {{Save, SaveAs, MergeFiles},
                {SaveDiagram, SaveAnimation, SaveWebPage, SavePdf},
                {Print, MakeWorksheet},
                {CloseTab, Quit}});

    QMenu* edit = fill(bar.addMenu(tr("&Edit")), {{Undo, Redo},
                                                  {CopyPgn, CopyCleanPgn, CopyFen, CopyDiagram, Paste},
                                                  {CorrectMove, InsertMoves},
                                                  {CommentAfter, CommentBefore, MarkDiagram, EditTags}});
    fill(edit->addMenu(tr("&Variation")),
         {{PromoteVariation, DemoteVariation, MakeMainLine}, {DeleteVariation, DeleteFromHere}});
    fill(edit->addMenu(tr("&Games of the file")), {{AddGame, AddFromFiles, DeleteGame},
                                                   {MoveGameUp, MoveGameDown},
                                                   {CopyToFile, MoveToFile},
                                                   {ChangeTag, MergeIntoTree, MergeDuplicates}});
    fill(edit->addMenu(tr("&Strip")), {{StripComments, StripVariations, StripEngineNotes}});
    fill(edit, {{Preferences}});

    fill(bar.addMenu(tr("&Game")), {{NewGame, PlayComputer, PlayFriend, PlayOnline, PlayAtOdds, Ladder},
                                    {PlayShatranj, PlayFourHanded, WatchComputers},
                                    {PlayFromHere, SetUpPosition},
                                    {Rematch, NextChallenge},
                                    {TakeBack, Hint, Pause},
                                    {OfferDraw, ClaimDraw, Resign},
                                    {Jadoube, DemandMate, ClaimSetupError}});
    fill(bar.addMenu(tr("G&o")), {{GoHome, AnalysisBoard, ShowGames, ShowInsights, ShowClassics, ShowHistory},
                                  {First, Previous, Next, Last, Autoplay},
                                  {PreviousBranch, NextBranch},
                                  {PreviousGame, NextGame, NextDoubt},
                                  {PreviousTab, NextTab}});
    fill(bar.addMenu(tr("Sea&rch")), {{SearchGames, FindPosition, FindMaterial, FindDuplicates},
                                      {ClearSearch, ExportGames},
                                      {ShowPlayer, Explore, ChooseReference}});
    fill(bar.addMenu(tr("&Study")), {{Analyse, ShowThreat, AddEngineLine},
                                     {Review, WalkThrough, ReviewGames, FileInsights},
                                     {ShowTerms, ShowLikelyMoves},
                                     {Learn, GuessMoves, Glossary},
                                     {Engines}});
    fill(bar.addMenu(tr("&Train")), {{Train},
                                     {SolvePuzzles, StartTimedRun, OpenPuzzleFile},
                                     {PractiseMistakes, PractiseMissedPuzzles},
                                     {AddRepertoire, TrainThisFile},
                                     {ShowEndings, ChooseTables},
                                     {ShowProgress, ExportProgress, ImportProgress}});
    QMenu* view = bar.addMenu(tr("&View"));
    panels = view->addMenu(tr("&Panels"));
    notations = view->addMenu(tr("&Notation"));
    fill(view, {{Flip},
                {ToggleFold, FoldAll, UnfoldAll},
                {TypeMove, SquareCursor},
                {ReadLastMove, ReadPosition, ReadClocks}});
    fill(bar.addMenu(tr("&Help")), {{Manual, AncestorRules, Keys, About}});
}

} // namespace adoube

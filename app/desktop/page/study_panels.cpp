#include "page/study_panels.h"

#include "panels/analysis/engine_panel.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_rows.h"
#include "panels/library/games_panel.h"
#include "panels/library/problem_list.h"
#include "panels/printed/doubt_panel.h"

namespace adoube {

StudyPanels::StudyPanels(Workspace& workspace, PrintedScoreCursor& score, const Actions& actions,
                         Settings& settings, const EngineRegistry& engines, ExplorerSources& explorerSources)
    : document_(workspace.document()),
      listing_(workspace.listing()),
      games_(new GamesPanel(workspace, actions)),
      explorer_(new ExplorerPanel(workspace, explorerSources, actions, settings)),
      engine_(new EnginePanel(workspace.analysis(), workspace.document(), engines, settings, actions)),
      review_(new ReviewPanel(workspace, engines, settings)),
      terms_(new TermsPanel(document_, settings)),
      notes_(new NotesPanel(workspace.document(), settings)),
      problems_(new ProblemList(workspace.document())),
      doubts_(new DoubtPanel(score, settings)) {
    for (QWidget* panel : std::initializer_list<QWidget*>{games_, explorer_, engine_, review_, terms_, notes_,
                                                          problems_, doubts_})
        addPanel(panel);
    connect(this, &PanelHost::panelShown, this, [this](const QWidget* panel) {
        if (panel == explorer_)
            emit roomWanted();
    });
    connect(problems_, &ProblemList::countChanged, this, &StudyPanels::refreshTabs);
    connect(&score, &PrintedScoreCursor::scoreChanged, this, [this] {
        refreshTabs();
        if (doubts_->hasDoubts() && document_.file().games.size() == 1)
            showPanel(doubts_);
    });
    connect(&listing_, &GameListing::rowsChanged, this, &StudyPanels::refreshTabs);
    connect(&listing_, &GameListing::queryChanged, this, &StudyPanels::refreshTabs);
    connect(&document_, &Document::listChanged, this, [this] {
        refreshTabs();
        const bool hasList = document_.file().games.size() > 1;
        if (!std::exchange(hadList_, hasList) && hasList)
            showPanel(games_);
    });
    refreshTabs();
    showEngine();
}

void StudyPanels::showEngine() {
    showPanel(engine_);
}

void StudyPanels::showExplorer() {
    showPanel(explorer_);
    explorer_->setFocus();
}

void StudyPanels::showReview() {
    showPanel(review_);
}

void StudyPanels::showTerms() {
    showPanel(terms_);
}

void StudyPanels::showProblems() {
    problems_->setCurrentIndex(problems_->model()->index(0, 0));
    showPanel(doubts_->hasDoubts() ? static_cast<QWidget*>(doubts_) : problems_);
}

void StudyPanels::showNextDoubt() {
    if (doubts_->hasDoubts())
        showPanel(doubts_);
    doubts_->goToNextDoubt();
}

void StudyPanels::beginComment(NotesPanel::Side side) {
    showPanel(notes_);
    notes_->beginComment(side);
}

int StudyPanels::problemCount() const {
    return problems_->count();
}

void StudyPanels::refreshTabs() {
    const bool hasList = document_.file().games.size() > 1;
    setLabels(
        {// The problems of a single game from a book are its doubts, which have their own tab.
         {problems_, tr("Problems"), "warning", problemCount() > 0 && (hasList || !doubts_->hasDoubts())},
         {games_, GameRows::countOf(listing_, document_), "list", hasList},
         {explorer_, tr("Explorer"), "branch"},
         {notes_, tr("Notes"), "edit"},
         {engine_, tr("Engine"), "engine"},
         {terms_, tr("Terms"), "info"},
         {review_, tr("Review"), "check"},
         {doubts_, tr("Doubts"), "search", doubts_->hasDoubts()}});
}

} // namespace adoube

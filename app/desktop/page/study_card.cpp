#include "page/study_card.h"

#include "analysis/engine_panel.h"
#include "analysis/review_panel.h"
#include "analysis/terms_panel.h"
#include "library/game_list.h"
#include "library/problem_list.h"
#include "look/parts.h"

#include <QTabBar>
#include <QTabWidget>

namespace adoube {

StudyCard::StudyCard(Workspace& workspace, const Actions& actions, Settings& settings,
                     const EngineRoster& engines)
    : document_(workspace.document()),
      tabs_(new QTabWidget),
      games_(new GameList(workspace.document())),
      engine_(new EnginePanel(workspace.analysis(), workspace.document(), engines, settings, actions)),
      review_(new ReviewPanel(workspace, engines, settings)),
      terms_(new TermsPanel(document_, settings)),
      notes_(new NotesPanel(workspace.document(), settings)),
      problems_(new ProblemList(workspace.document())) {
    using enum Command;
    setLook(this, Look::Card);
    games_->addActions(actions.list({EditTags, AddGame, DeleteGame, MoveGameUp, MoveGameDown}));
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFont(scaledFont(font(), 0.95, QFont::DemiBold));
    tabs_->tabBar()->setExpanding(false);
    tabs_->tabBar()->setObjectName("panels");
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->addTab(games_, {});
    tabs_->addTab(engine_, tr("Engine"));
    tabs_->addTab(review_, tr("Review"));
    tabs_->addTab(terms_, tr("Terms"));
    tabs_->addTab(notes_, tr("Notes"));
    tabs_->addTab(problems_, {});
    makeColumn(this, grid)->addWidget(tabs_);
    connect(problems_, &ProblemList::countChanged, this, &StudyCard::refreshTabs);
    connect(&document_, &Document::listChanged, this, [this] {
        refreshTabs();
        if (document_.file().games.size() > 1)
            tabs_->setCurrentWidget(games_);
    });
    refreshTabs();
    showEngine();
}

void StudyCard::showEngine() {
    tabs_->setCurrentWidget(engine_);
}

void StudyCard::showReview() {
    tabs_->setCurrentWidget(review_);
}

void StudyCard::showTerms() {
    tabs_->setCurrentWidget(terms_);
}

void StudyCard::showProblems() {
    tabs_->setCurrentWidget(problems_);
    problems_->setCurrentIndex(problems_->model()->index(0, 0));
}

void StudyCard::beginComment(NotesPanel::Side side) {
    tabs_->setCurrentWidget(notes_);
    notes_->beginComment(side);
}

int StudyCard::problemCount() const {
    return problems_->count();
}

void StudyCard::refreshTabs() {
    const std::size_t gameCount = document_.file().games.size();
    const int gamesTab = tabs_->indexOf(games_);
    const int problemsTab = tabs_->indexOf(problems_);
    tabs_->setTabText(gamesTab, tr("%L1 games").arg(gameCount));
    tabs_->setTabText(problemsTab, tr("Problems"));
    tabs_->setTabVisible(problemsTab, problemCount() > 0);
    tabs_->setTabVisible(gamesTab, gameCount > 1);
}

} // namespace adoube

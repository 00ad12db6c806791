#include "page/study_card.h"

#include "analysis/engine_panel.h"
#include "analysis/review_panel.h"
#include "analysis/terms_panel.h"
#include "library/game_list.h"
#include "library/problem_list.h"
#include "look/icons.h"
#include "look/parts.h"
#include "printed/doubt_panel.h"

#include <QTabBar>
#include <QTabWidget>

namespace adoube {

StudyCard::StudyCard(Workspace& workspace, OpenScore& score, const Actions& actions, Settings& settings,
                     const EngineRoster& engines)
    : document_(workspace.document()),
      tabs_(new QTabWidget),
      games_(new GameList(workspace.document())),
      engine_(new EnginePanel(workspace.analysis(), workspace.document(), engines, settings, actions)),
      review_(new ReviewPanel(workspace, engines, settings)),
      terms_(new TermsPanel(document_, settings)),
      notes_(new NotesPanel(workspace.document(), settings)),
      problems_(new ProblemList(workspace.document())),
      doubts_(new DoubtPanel(score, settings)) {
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
    tabs_->addTab(doubts_, {});
    makeColumn(this, grid)->addWidget(tabs_);
    connect(problems_, &ProblemList::countChanged, this, &StudyCard::refreshTabs);
    connect(&score, &OpenScore::reread, this, [this] {
        refreshTabs();
        if (doubts_->hasDoubts() && document_.file().games.size() == 1)
            tabs_->setCurrentWidget(doubts_);
    });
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
    problems_->setCurrentIndex(problems_->model()->index(0, 0));
    tabs_->setCurrentWidget(doubts_->hasDoubts() ? static_cast<QWidget*>(doubts_) : problems_);
}

void StudyCard::showNextDoubt() {
    if (doubts_->hasDoubts())
        tabs_->setCurrentWidget(doubts_);
    doubts_->visitNext();
}

void StudyCard::beginComment(NotesPanel::Side side) {
    tabs_->setCurrentWidget(notes_);
    notes_->beginComment(side);
}

int StudyCard::problemCount() const {
    return problems_->count();
}

void StudyCard::resizeEvent(QResizeEvent* /*event*/) {
    refreshTabs();
}

void StudyCard::refreshTabs() {
    const std::size_t gameCount = document_.file().games.size();
    // In a narrow pane, the tabs that come and go make do with an icon.
    const bool isNarrow = width() < 54 * grid && gameCount > 1;
    const auto showTab = [&](QWidget* panel, bool isWanted, const QString& name, const char* icon) {
        const int tab = tabs_->indexOf(panel);
        const QString text = isNarrow ? QString() : name;
        if (tabs_->isTabVisible(tab) == isWanted && tabs_->tabText(tab) == text &&
            tabs_->tabToolTip(tab) == name)
            return;
        tabs_->setTabVisible(tab, isWanted);
        tabs_->setTabIcon(tab, isNarrow ? lineIcon(icon) : QIcon());
        tabs_->setTabText(tab, text);
        tabs_->setTabToolTip(tab, name);
        tabs_->tabBar()->setAccessibleTabName(tab, name);
    };
    showTab(games_, gameCount > 1, tr("%L1 games").arg(gameCount), "list");
    // A single score's problems are just its doubts.
    showTab(problems_, problemCount() > 0 && (gameCount > 1 || !doubts_->hasDoubts()), tr("Problems"),
            "warning");
    showTab(doubts_, doubts_->hasDoubts(), tr("Doubts"), "search");
}

} // namespace adoube

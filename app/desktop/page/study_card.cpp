#include "page/study_card.h"

#include "panels/analysis/engine_panel.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_rows.h"
#include "panels/library/games_panel.h"
#include "panels/library/problem_list.h"
#include "look/icons.h"
#include "look/parts.h"
#include "panels/printed/doubt_panel.h"

#include <QTabBar>
#include <QTabWidget>

namespace adoube {

StudyCard::StudyCard(Workspace& workspace, OpenScore& score, const Actions& actions, Settings& settings,
                     const EngineRegistry& engines, ExplorerSources& explorerSources)
    : document_(workspace.document()),
      listing_(workspace.listing()),
      tabs_(new QTabWidget),
      games_(new GamesPanel(workspace, actions)),
      explorer_(new ExplorerPanel(workspace, explorerSources, actions, settings)),
      engine_(new EnginePanel(workspace.analysis(), workspace.document(), engines, settings, actions)),
      review_(new ReviewPanel(workspace, engines, settings)),
      terms_(new TermsPanel(document_, settings)),
      notes_(new NotesPanel(workspace.document(), settings)),
      problems_(new ProblemList(workspace.document())),
      doubts_(new DoubtPanel(score, settings)) {
    setLook(this, Look::Card);
    setMinimumHeight(16 * grid); // under a notice in a small window, it is this card that gives way
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFont(scaledFont(font(), 0.95, QFont::DemiBold));
    tabs_->tabBar()->setExpanding(false);
    tabs_->tabBar()->setObjectName("panels");
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (QWidget* panel : std::initializer_list<QWidget*>{games_, explorer_, engine_, review_, terms_, notes_,
                                                          problems_, doubts_})
        tabs_->addTab(panel, {});
    makeColumn(this, grid)->addWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        if (tabs_->currentWidget() == explorer_)
            emit roomWanted();
    });
    connect(problems_, &ProblemList::countChanged, this, &StudyCard::refreshTabs);
    connect(&score, &OpenScore::reread, this, [this] {
        refreshTabs();
        if (doubts_->hasDoubts() && document_.file().games.size() == 1)
            tabs_->setCurrentWidget(doubts_);
    });
    connect(&listing_, &GameListing::rowsChanged, this, &StudyCard::refreshTabs);
    connect(&listing_, &GameListing::queryChanged, this, &StudyCard::refreshTabs);
    connect(&document_, &Document::listChanged, this, [this] {
        refreshTabs();
        const bool hasList = document_.file().games.size() > 1;
        if (!std::exchange(hadList_, hasList) && hasList)
            tabs_->setCurrentWidget(games_);
    });
    refreshTabs();
    showEngine();
}

void StudyCard::showEngine() {
    tabs_->setCurrentWidget(engine_);
}

void StudyCard::showExplorer() {
    tabs_->setCurrentWidget(explorer_);
    explorer_->setFocus();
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
    struct Tab {
        QWidget* panel;
        QString name;
        const char* icon;
        bool isWanted = true;
        bool isWorded = true;
    };
    const bool hasList = document_.file().games.size() > 1;
    // In the order in which they give up their words for an icon, where the pane is too narrow for all.
    std::array tabs{
        // A single score's problems are just its doubts.
        Tab{problems_, tr("Problems"), "warning", problemCount() > 0 && (hasList || !doubts_->hasDoubts())},
        Tab{games_, GameRows::countOf(listing_, document_), "list", hasList},
        Tab{explorer_, tr("Explorer"), "branch"},
        Tab{notes_, tr("Notes"), "edit"},
        Tab{engine_, tr("Engine"), "engine"},
        Tab{terms_, tr("Terms"), "info"},
        Tab{review_, tr("Review"), "check"},
        Tab{doubts_, tr("Doubts"), "search", doubts_->hasDoubts()}};
    QTabBar* bar = tabs_->tabBar();
    const auto widthOf = [bar](const Tab& tab) {
        const int label = tab.isWorded ? bar->fontMetrics().horizontalAdvance(tab.name) : 3 * grid;
        return tab.isWanted ? label + 3 * grid / 2 : 0;
    };
    int spare = width() - 2 * grid;
    for (const Tab& tab : tabs)
        spare -= widthOf(tab);
    for (Tab& tab : tabs) {
        spare += widthOf(tab);
        tab.isWorded = spare >= widthOf(tab);
        spare -= widthOf(tab);
        const int index = tabs_->indexOf(tab.panel);
        const QString text = tab.isWorded ? tab.name : QString();
        if (bar->isTabVisible(index) == tab.isWanted && bar->tabText(index) == text &&
            bar->tabToolTip(index) == tab.name)
            continue;
        tabs_->setTabVisible(index, tab.isWanted);
        tabs_->setTabIcon(index, tab.isWorded ? QIcon() : lineIcon(tab.icon));
        tabs_->setTabText(index, text);
        bar->setTabToolTip(index, tab.name);
        bar->setAccessibleTabName(index, tab.name);
    }
}

} // namespace adoube

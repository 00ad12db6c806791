#include "page/study_panels.h"

#include "page/moves_card.h"
#include "panels/analysis/engine_panel.h"
#include "panels/analysis/likely_moves_panel.h"
#include "panels/analysis/review_panel.h"
#include "panels/analysis/tablebase_panel.h"
#include "panels/analysis/terms_panel.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_rows.h"
#include "panels/library/games_panel.h"
#include "panels/library/problem_list.h"
#include "panels/printed/doubt_panel.h"

namespace adoube {

StudyPanels::StudyPanels(Workspace& workspace, PrintedScoreCursor& score, const Actions& actions,
                         Settings& settings, const EngineRegistry& engines, ExplorerSources& explorerSources)
    : PanelHost(settings),
      workspace_(workspace),
      document_(workspace.document()),
      moves_(new MovesCard(workspace, score, actions, settings)),
      explorer_(new ExplorerPanel(workspace, explorerSources, actions, settings)),
      tablebase_(new TablebasePanel(workspace, settings, actions)),
      engine_(new EnginePanel(workspace.analysis(), workspace.document(), engines, settings, actions)),
      review_(new ReviewPanel(workspace, engines, settings, actions)),
      terms_(new TermsPanel(document_, settings)),
      notes_(new NotesPanel(workspace.document(), settings)),
      problems_(new ProblemList(workspace.document())),
      doubts_(new DoubtPanel(score, settings)) {
    addPanel(Panel::Moves, moves_);
    addPanel(Panel::Games, new GamesPanel(workspace, actions));
    addPanel(Panel::Explorer, explorer_);
    addPanel(Panel::Tablebase, tablebase_);
    addPanel(Panel::Likely, new LikelyMovesPanel(workspace, settings));
    addPanel(Panel::Notes, notes_);
    addPanel(Panel::Engine, engine_);
    addPanel(Panel::Terms, terms_);
    addPanel(Panel::Review, review_);
    addPanel(Panel::Problems, problems_);
    addPanel(Panel::Doubts, doubts_);
    connect(&workspace, &Workspace::playStarted, this, [this] { hasAskedForPanel_ = false; });
    connect(&workspace, &Workspace::activityChanged, this, &StudyPanels::refresh);
    connect(&workspace, &Workspace::playChanged, this, &StudyPanels::refresh);
    connect(problems_, &ProblemList::countChanged, this, &StudyPanels::refresh);
    connect(&score, &PrintedScoreCursor::scoreChanged, this, [this] {
        refresh();
        if (doubts_->hasDoubts() && document_.file().games.size() == 1)
            bringToFront(Panel::Doubts);
    });
    connect(&workspace.listing(), &GameListing::rowsChanged, this, &StudyPanels::refresh);
    connect(&workspace.listing(), &GameListing::queryChanged, this, &StudyPanels::refresh);
    connect(&document_, &Document::listChanged, this, [this] {
        refresh();
        const bool hasList = document_.file().games.size() > 1;
        if (!std::exchange(hadList_, hasList) && hasList)
            bringToFront(Panel::Games);
    });
    const auto followEnding = [this, &settings] {
        if (offersTablebase_ == tablebase_->isRelevant())
            return;
        offersTablebase_ = !offersTablebase_;
        refresh();
        if (offersTablebase_ && !settings.tableFolder().isEmpty())
            bringToFront(Panel::Tablebase);
    };
    connect(&document_, &Document::cursorMoved, this, followEnding);
    connect(&settings, &Settings::tableFolderChanged, this, [this, followEnding] {
        offersTablebase_ = false;
        followEnding();
    });
    bringToFront(Panel::Engine);
    refresh();
}

MovesView& StudyPanels::moves() const {
    return moves_->moves();
}

void StudyPanels::setWalking(bool isWalking) {
    isWalking_ = isWalking;
    refresh();
}

void StudyPanels::showPanel(Panel panel) {
    emit panelRequested();
    if (!std::exchange(hasAskedForPanel_, true))
        emit panelsChanged();
    refresh();
    reopen(panel);
    if (panel == Panel::Explorer)
        explorer_->setFocus();
    else if (panel == Panel::Terms)
        terms_->selectFirstTerm();
}

void StudyPanels::showProblems() {
    problems_->setCurrentIndex(problems_->model()->index(0, 0));
    showPanel(doubts_->hasDoubts() ? Panel::Doubts : Panel::Problems);
}

void StudyPanels::showNextDoubt() {
    if (doubts_->hasDoubts())
        showPanel(Panel::Doubts);
    doubts_->goToNextDoubt();
}

void StudyPanels::beginComment(NotesPanel::Side side) {
    showPanel(Panel::Notes);
    notes_->beginComment(side);
}

int StudyPanels::problemCount() const {
    return problems_->count();
}

void StudyPanels::beginPreparation() {
    isPreparing_ = true;
    connect(&document_, &Document::gameChanged, this, &StudyPanels::refresh);
    refresh();
    showPanel(Panel::Explorer);
}

void StudyPanels::refresh() {
    using enum Panel;
    const bool isStudying = workspace_.activity().allows(Capability::Study) && !isLaidOutForPlay();
    moves_->setNextStepsVisible(isLaidOutForPlay() && workspace_.liveGame() == nullptr);
    if (!isStudying || isWalking_) {
        const bool isWatching =
            workspace_.liveGame() != nullptr && workspace_.liveGame()->pairing().isWatched();
        setOffered(isWatching ? std::set{Moves, Terms} : std::set{Moves});
        return;
    }
    const bool hasList = document_.file().games.size() > 1;
    std::set offered{Moves, Explorer, Likely, Notes, Engine, Terms, Review};
    if (hasList && (!isPreparing_ || document_.gameIndex() > 0))
        offered.insert(Games);
    if (offersTablebase_)
        offered.insert(Tablebase);
    if (doubts_->hasDoubts())
        offered.insert(Doubts);
    // The problems of a single game from a book are its doubts, which have their own panel.
    if (problemCount() > 0 && (hasList || !doubts_->hasDoubts()))
        offered.insert(Problems);
    setTitle(Games, GameRows::countOf(workspace_.listing(), document_));
    setOffered(offered);
}

} // namespace adoube

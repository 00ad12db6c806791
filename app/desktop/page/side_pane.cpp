#include "page/side_pane.h"

#include "look/parts.h"
#include "panels/learn/exercise_card.h"
#include "panels/library/indexing_bar.h"
#include "panels/printed/printed_score_cursor.h"

#include <QSplitter>

namespace adoube {

SidePane::SidePane(Workspace& workspace, const Actions& actions, Settings& settings,
                   const EngineRegistry& engines, ExplorerSources& explorerSources, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      score_(new PrintedScoreCursor(workspace.document())),
      notices_(new NoticeBar),
      start_(new StartPane(actions, settings, workspace.services().recovery)),
      exercise_(new ExerciseCard(workspace, settings)),
      moves_(new MovesCard(workspace, *score_, actions, settings)),
      study_(new StudyPanels(workspace, *score_, actions, settings, engines, explorerSources)),
      split_(new QSplitter(Qt::Vertical)) {
    score_->setParent(this);
    split_->addWidget(moves_);
    split_->addWidget(study_);
    split_->setChildrenCollapsible(false);
    if (!split_->restoreState(settings.layout().sidePane))
        split_->setSizes({6200, 3800});
    split_->setHandleWidth(grid);
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addWidget(notices_);
    layout->addWidget(new IndexingBar(workspace.loader()));
    layout->addWidget(exercise_);
    layout->addWidget(start_, 1);
    layout->addWidget(split_, 1);
    layout->addStretch();
    connect(study_, &StudyPanels::roomWanted, this, [this] {
        const int both = moves_->height() + study_->height();
        const int forMoves = std::max(both * 44 / 100, 32 * grid);
        if (moves_->height() > forMoves)
            split_->setSizes({forMoves, both - forMoves});
    });
    connect(&workspace, &Workspace::activityChanged, this, &SidePane::refresh);
    refresh();
}

QByteArray SidePane::splitState() const {
    return study_->isVisible() ? split_->saveState() : QByteArray();
}

void SidePane::refresh() {
    const ExerciseActivity* exercises = workspace_.exerciseActivity();
    start_->setVisible(workspace_.isUnused());
    study_->setVisible(workspace_.allows(Capability::Study));
    exercise_->setVisible(exercises != nullptr);
    // A lesson has too few moves to need a list.
    split_->setVisible(exercises ? exercises->exerciseSet().kind != ExerciseSet::Kind::Lesson
                                 : workspace_.allows(Capability::Export));
}

} // namespace adoube

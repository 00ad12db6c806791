#include "page/side_pane.h"

#include "learn/exercise_card.h"
#include "look/parts.h"
#include "printed/open_score.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QSplitter>

namespace adoube {

SidePane::SidePane(Workspace& workspace, const Actions& actions, Settings& settings,
                   const EngineRoster& engines, Safekeeping& safekeeping, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      score_(new OpenScore(workspace.document())),
      notices_(new NoticeBar),
      start_(new StartPane(actions, settings, safekeeping)),
      loadingText_(makeParagraph()),
      loading_(buildLoading(actions)),
      exercise_(new ExerciseCard(workspace, settings)),
      moves_(new MovesCard(workspace, *score_, actions, settings)),
      study_(new StudyCard(workspace, *score_, actions, settings, engines)),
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
    layout->addWidget(exercise_);
    for (QWidget* widget : std::initializer_list<QWidget*>{start_, loading_, split_})
        layout->addWidget(widget, 1);
    connect(&workspace, &Workspace::modeChanged, this, &SidePane::refresh);
    refresh();
}

QByteArray SidePane::splitState() const {
    return study_->isVisible() ? split_->saveState() : QByteArray();
}

QWidget* SidePane::buildLoading(const Actions& actions) {
    auto* card = new QFrame;
    setLook(card, Look::Card);
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, actions[Command::CloseTab], &QAction::trigger);
    QVBoxLayout* layout = makeColumn(card, 3 * grid, 2 * grid);
    layout->addWidget(loadingText_);
    layout->addWidget(progress);
    layout->addWidget(cancel, 0, Qt::AlignLeft);
    layout->addStretch();
    return card;
}

void SidePane::refresh() {
    using enum Workspace::Mode;
    const Workspace::Mode mode = workspace_.mode();
    loadingText_->setText(tr("Opening %1…").arg(QFileInfo(workspace_.path()).fileName()));
    start_->setVisible(mode == Start);
    loading_->setVisible(mode == Loading);
    study_->setVisible(mode == Studying);
    exercise_->setVisible(mode == Learning);
    // A lesson's few moves need no list.
    const bool followsAGame =
        mode == Learning && workspace_.exercise()->syllabus().kind != Syllabus::Kind::Lesson;
    split_->setVisible(mode == Playing || mode == Studying || followsAGame);
}

} // namespace adoube

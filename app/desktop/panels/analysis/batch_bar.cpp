#include "panels/analysis/batch_bar.h"

#include "look/flow_layout.h"
#include "look/parts.h"
#include "settings/analysis_engine_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace adoube {

BatchBar::BatchBar(const EngineRegistry& engines, Settings& settings)
    : engines_(engines), settings_(settings) {
    makeColumn(this, 0, 0);
}

void BatchBar::ask(const QString& path, std::size_t gameCount,
                   const std::function<void(const ReviewSettings&)>& start) {
    delete question_;
    QComboBox* engine = makeAnalysisEnginePicker(engines_, settings_);
    engine->setObjectName("batchEngine");
    engine->setMinimumWidth(18 * grid);
    QComboBox* effort = makeComboBox({tr("Quick"), tr("Thorough")});
    effort->setAccessibleName(tr("Effort"));
    auto* reuses = new QCheckBox(tr("Use the evaluations in the file"));
    reuses->setToolTip(
        tr("Games that have evaluations take less time, and those that have a review are left alone."));
    reuses->setChecked(true);
    reuses->setMinimumHeight(4 * grid);
    QPushButton* go = makeButton(tr("Start the review"), Look::Primary);
    QPushButton* cancel = makeButton(tr("Cancel"));
    auto* controls = new QWidget;
    auto* row = new FlowLayout(grid, controls);
    for (QWidget* widget : std::initializer_list<QWidget*>{engine, effort, reuses, go, cancel})
        row->addWidget(widget);
    auto* card = new QFrame;
    QVBoxLayout* column = makeColumn(card, grid, grid / 2);
    column->addWidget(makeParagraph(
        tr("Review %Ln game(s), and save the notes in %1?", nullptr, static_cast<int>(gameCount))
            .arg(QFileInfo(path).fileName())));
    column->addWidget(controls);
    question_ = addRow(card);
    go->setAutoDefault(true);
    go->setFocus();

    connect(go, &QPushButton::clicked, this, [=, this] {
        start({engines_.named(engine->currentText()),
               effort->currentIndex() == 0 ? Effort::Quick : Effort::Thorough,
               reuses->isChecked() ? Evaluations::Reuse : Evaluations::Search});
    });
    for (const QPushButton* button : {go, cancel})
        connect(button, &QPushButton::clicked, question_, &QObject::deleteLater);
}

void BatchBar::follow(BatchReview& batch) {
    using enum BatchReview::State;
    QLabel* status = makeParagraph();
    status->setObjectName("batchStatus");
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(tr("Progress of the review"));
    QPushButton* pause = makeButton({});
    pause->setObjectName("batchPause");
    QPushButton* stop = makeButton(tr("Stop"));
    stop->setToolTip(tr("Keeps the finished reviews, and leaves the other games as they are."));
    QVBoxLayout* column = makeColumn(nullptr, 0, grid / 2);
    column->addWidget(status);
    column->addWidget(progress);
    auto* card = new QFrame;
    QHBoxLayout* layout = makeRow(card);
    layout->setContentsMargins(2 * grid, grid / 2, grid / 2, grid / 2);
    layout->addLayout(column, 1);
    layout->addWidget(pause);
    layout->addWidget(stop);
    QWidget* row = addRow(card);
    row->hide();

    const auto refresh = [=, &batch] {
        status->setText(statusOf(batch));
        progress->setRange(0, static_cast<int>(batch.gameCount()));
        progress->setValue(static_cast<int>(batch.doneCount()));
        pause->setText(batch.state() == Paused ? tr("Resume") : tr("Pause"));
        pause->setEnabled(batch.state() < Ending);
        stop->setEnabled(batch.state() < Ending);

        // One game is over in a moment, and the row would only make the page jump.
        row->setVisible(batch.gameCount() > 1 || batch.state() == Paused || batch.isWaitingForSave());
    };
    connect(&batch, &BatchReview::changed, row, refresh);
    connect(&batch, &QObject::destroyed, row, &QObject::deleteLater);
    connect(pause, &QPushButton::clicked, &batch,
            [&batch] { batch.state() == Paused ? batch.resume() : batch.pause(); });
    connect(stop, &QPushButton::clicked, &batch, &BatchReview::stop);
}

QWidget* BatchBar::addRow(QFrame* card) {
    setLook(card, Look::Notice);
    auto* row = new QWidget;
    makeColumn(row, 0)->addWidget(card);
    row->layout()->setContentsMargins(grid, 0, grid, grid);
    layout()->addWidget(row);
    return row;
}

QString BatchBar::statusOf(const BatchReview& batch) {
    const QString name = QFileInfo(batch.path()).fileName();
    if (batch.isWaitingForSave() && batch.state() != BatchReview::State::Running)
        return tr("The reviews will go into %1 once you have saved or undone your edits there.").arg(name);
    const QString pattern = batch.state() == BatchReview::State::Paused
                                ? tr("The review of %3 is paused after %L1 of %L2 games.")
                                : tr("Reviewing %3: %L1 of %L2 games.");
    return pattern.arg(batch.doneCount()).arg(batch.gameCount()).arg(name);
}

} // namespace adoube

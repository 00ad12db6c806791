#include "panels/analysis/review_panel.h"

#include "look/parts.h"
#include "panels/analysis/review_graph.h"
#include "settings/analysis_engine_picker.h"
#include "text/game_labels.h"
#include "text/teaching.h"

#include <QProgressBar>

namespace adoube {
namespace {

constexpr std::array errorVerdicts{Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder};

} // namespace

ReviewPanel::ReviewPanel(Workspace& workspace, const EngineRegistry& registry, Settings& settings)
    : document_(workspace.document()),
      reviewJob_(workspace.reviewJob()),
      documentReview_(workspace.review()),
      registry_(registry),
      start_(makeChip({})),
      enginePicker_(makeAnalysisEnginePicker(registry, settings)),
      effort_(makeComboBox({tr("Quick"), tr("Thorough")})),
      progress_(new QProgressBar),
      hint_(makeParagraph(
          tr("A review marks each error, says what was wrong with it, and adds the better line."),
          Look::Muted)),
      graph_(new ReviewGraph),
      table_(new QWidget),
      legend_(makeParagraph(tr("Accuracy, then inaccuracies, mistakes and blunders."), Look::Muted)) {
    start_->setCheckable(false);
    showEngineInUse(*enginePicker_, reviewJob_.fallbackEngine());
    effort_->setObjectName("effort");
    effort_->setAccessibleName(tr("Effort"));
    effort_->setFocusPolicy(Qt::TabFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress of the review"));
    auto* table = new QGridLayout(table_);
    table->setContentsMargins({});
    table->setSpacing(grid / 2);
    table->setColumnStretch(0, 1);
    for (const Color color : allColors)
        buildRow(*table, color);
    table->addWidget(legend_, 2, 0, 1, -1);

    QHBoxLayout* controls = makeRow(nullptr, grid / 2);
    controls->addWidget(start_);
    controls->addWidget(enginePicker_, 1);
    controls->addWidget(effort_);
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->addLayout(controls);
    layout->addWidget(progress_);
    layout->addWidget(hint_, 1, Qt::AlignTop);
    layout->addWidget(graph_, 1);
    layout->addWidget(table_);

    connect(start_, &QPushButton::clicked, this,
            [this] { reviewJob_.isRunning() ? reviewJob_.cancel() : start(); });
    connect(graph_, &ReviewGraph::nodeChosen, &document_, &Document::goTo);
    connect(&document_, &Document::gameChanged, this, &ReviewPanel::refresh);
    connect(&document_, &Document::cursorMoved, this, [this] { graph_->setCurrent(document_.cursor()); });
    connect(&reviewJob_, &ReviewJob::progressed, this, &ReviewPanel::showProgress);
}

bool ReviewPanel::canStart() const {
    return document_.record().isPlayable() && document_.game().next(NodeId::Root);
}

void ReviewPanel::start() {
    documentReview_.start(
        registry_.named(enginePicker_->currentText()),
        effort_->currentIndex() == 0 ? Effort::Quick : Effort::Thorough,
        [](const Critique& critique) { return Teaching::critique(critique).toStdString(); });
}

void ReviewPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    legend_->setVisible(height() >= 28 * grid);
}

void ReviewPanel::buildRow(QGridLayout& table, Color color) {
    const QString side = color == Color::White ? "white" : "black";
    PlayerRow& row = rows_[color];
    row.accuracy = makeLabel();
    row.accuracy->setObjectName(side + "Accuracy");
    row.accuracy->setMinimumWidth(1);
    row.accuracy->setToolTip(tr("Accuracy"));
    table.addWidget(row.accuracy, indexOf(color), 0);
    for (const Verdict verdict : errorVerdicts) {
        QPushButton* count = row.counts[verdict] = makeChip({});
        count->setObjectName(side + QString::number(indexOf(verdict)));
        count->setCheckable(false);
        count->setToolTip(tr("%1: go to the next").arg(Teaching::verdict(verdict)));
        connect(count, &QPushButton::clicked, this, [=, this] { goToNextError(color, verdict); });
        table.addWidget(count, indexOf(color), indexOf(verdict));
    }
    row.retry = makeChip(tr("Retry"));
    row.retry->setObjectName(side + "Retry");
    row.retry->setCheckable(false);
    row.retry->setToolTip(tr("Retry the mistakes"));
    connect(row.retry, &QPushButton::clicked, this,
            [this, color] { emit retryWanted(retryExercises(document_.game(), *review_, color)); });
    table.addWidget(row.retry, indexOf(color), indexOf(Verdict::Blunder) + 1);
}

void ReviewPanel::refresh() {
    if (!isVisible())
        return;
    review_ = readReview(document_.game());
    hint_->setVisible(!review_);
    graph_->setVisible(review_.has_value());
    table_->setVisible(review_.has_value());
    setLook(start_, review_ ? Look::Chip : Look::Primary);
    showProgress();
    if (!review_)
        return;
    graph_->setReview(*review_);
    graph_->setToolTip(document_.arbiter().odds() ? tr("White's chances, with the odds counted as level")
                                                  : tr("White's chances"));
    for (const Color color : allColors)
        showRow(color);
}

void ReviewPanel::showProgress() {
    const auto reviewed = documentReview_.gameIndex();
    if (reviewed && reviewed != document_.gameIndex())
        start_->setText(tr("Cancel game %L1").arg(*reviewed + 1));
    else
        start_->setText(reviewed ? tr("Cancel") : tr("Review"));
    start_->setEnabled(reviewed || canStart());
    enginePicker_->setEnabled(!reviewJob_.isRunning());
    progress_->setVisible(reviewJob_.isRunning());
    progress_->setValue(reviewJob_.percentDone());
}

void ReviewPanel::showRow(Color color) {
    constexpr EnumArray<Verdict, const char*, 4> glyphs{{"", "?!", "?", "??"}};
    const PlayerRow& row = rows_[color];
    const auto accuracy = review_->accuracy[color];
    row.accuracy->setText(accuracy ? tr("%1 %2%").arg(GameLabels::color(color)).arg(qRound(*accuracy))
                                   : GameLabels::color(color));
    std::size_t total = 0;
    for (const auto& [verdict, button] : row.counts) {
        const std::size_t count = errorsOf(color, verdict).size();
        button->setText(QString("%1 %2").arg(count).arg(glyphs[verdict]));
        button->setAccessibleName(
            QString("%1, %2: %3").arg(GameLabels::color(color), Teaching::verdict(verdict)).arg(count));
        button->setEnabled(count > 0);
        total += count;
    }
    row.retry->setEnabled(total > 0);
}

std::vector<NodeId> ReviewPanel::errorsOf(Color color, Verdict verdict) const {
    std::vector<NodeId> nodes;
    for (const ReviewedMove& error : review_->errors) {
        if (error.verdict == verdict && document_.game().position(error.node).turn() != color)
            nodes.push_back(error.node);
    }
    return nodes;
}

void ReviewPanel::goToNextError(Color color, Verdict verdict) {
    const std::vector<NodeId> nodes = errorsOf(color, verdict);
    const auto here = std::ranges::find(nodes, document_.cursor());
    document_.goTo(nodes.end() - here > 1 ? *(here + 1) : nodes.front());
}

} // namespace adoube

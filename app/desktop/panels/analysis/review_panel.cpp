#include "panels/analysis/review_panel.h"

#include "look/parts.h"
#include "panels/analysis/review_graph.h"
#include "review/move_times.h"
#include "settings/analysis_engine_picker.h"
#include "text/game_labels.h"
#include "text/review_words.h"

#include <QProgressBar>
#include <QToolButton>

namespace adoube {
namespace {

constexpr std::array errorVerdicts{Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder};

} // namespace

ReviewPanel::ReviewPanel(Workspace& workspace, const EngineRegistry& registry, Settings& settings,
                         const Actions& actions)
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
      walk_(makeActionButton(actions[Command::WalkThrough])),
      smallWalk_(makeToolButton(actions[Command::WalkThrough])) {
    setLook(walk_, Look::Primary);
    start_->setCheckable(false);
    showEngineInUse(*enginePicker_, reviewJob_.fallbackEngine());
    effort_->setObjectName("effort");
    effort_->setAccessibleName(tr("Effort"));
    effort_->setFocusPolicy(Qt::TabFocus);
    // The box is only as wide as its present text, which leaves room for the engine's name.
    const auto fitEffort = [this] {
        effort_->setFixedWidth(effort_->fontMetrics().horizontalAdvance(effort_->currentText()) + 5 * grid);
    };
    connect(effort_, &QComboBox::currentIndexChanged, this, fitEffort);
    fitEffort();
    progress_->setTextVisible(false);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress_->setAccessibleName(tr("Progress of the review"));
    auto* table = new QGridLayout(table_);
    table->setContentsMargins({});
    table->setSpacing(grid / 2);
    for (const Color color : allColors)
        buildRow(color);
    placeRows(Form::Symbols);
    // The panel's size decides the table's form, so the table must not decide the size.
    table_->setMinimumWidth(1);

    QHBoxLayout* controls = makeRow(nullptr, grid / 2);
    controls->addWidget(start_);
    controls->addWidget(enginePicker_, 2);
    controls->addWidget(effort_);
    controls->addWidget(progress_, 1);
    controls->addWidget(smallWalk_);
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->setContentsMargins(grid / 2, grid, grid / 2, grid);
    layout->addLayout(controls);

    layout->addWidget(hint_, 1, Qt::AlignTop);
    layout->addWidget(graph_, 1);
    layout->addWidget(table_);
    layout->addWidget(walk_);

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
    documentReview_.start(registry_.named(enginePicker_->currentText()),
                          effort_->currentIndex() == 0 ? Effort::Quick : Effort::Thorough,
                          ReviewWords::comment);
}

void ReviewPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    if (review_)
        showRows();
}

void ReviewPanel::buildRow(Color color) {
    const QString side = color == Color::White ? "white" : "black";
    PlayerRow& row = rows_[color];
    row.accuracy = makeLabel();
    row.accuracy->setObjectName(side + "Accuracy");
    row.accuracy->setMinimumWidth(1);
    row.accuracy->setToolTip(tr("Accuracy"));

    for (const Verdict verdict : errorVerdicts) {
        QPushButton* count = row.counts[verdict] = makeChip({});
        count->setObjectName(side + QString::number(indexOf(verdict)));
        count->setCheckable(false);
        count->setToolTip(tr("%1: go to the next").arg(ReviewWords::verdict(verdict)));
        connect(count, &QPushButton::clicked, this, [=, this] { goToNextError(color, verdict); });
    }
    row.retry = makeChip(tr("Retry"));
    row.retry->setObjectName(side + "Retry");
    row.retry->setCheckable(false);
    row.retry->setToolTip(tr("Retry the mistakes"));
    connect(row.retry, &QPushButton::clicked, this,
            [this, color] { emit retryWanted(retryExercises(document_.game(), *review_, color)); });
}

void ReviewPanel::placeRows(Form form) {
    form_ = form;
    auto& table = *qobject_cast<QGridLayout*>(table_->layout());
    while (const QLayoutItem* item = table.takeAt(0))
        delete item;
    const bool hasWords = form == Form::Words;
    for (const Color color : allColors) {
        const PlayerRow& row = rows_[color];
        const int top = 2 * indexOf(color);
        table.addWidget(row.accuracy, top, hasWords ? 1 : 0, 1, hasWords ? 2 : 1);
        for (const auto& [verdict, count] : row.counts) {
            setLook(count, hasWords ? Look::Glyph : Look::Chip);
            table.addWidget(count, hasWords ? top + 1 : top, indexOf(verdict));
        }
        table.addWidget(row.retry, top, hasWords ? 3 : 4);
    }
    table.setColumnStretch(0, hasWords ? 0 : 1);
}

void ReviewPanel::refresh() {
    if (!isVisible())
        return;
    review_ = readReview(document_.game());
    hint_->setVisible(!review_);
    graph_->setVisible(review_.has_value());
    table_->setVisible(review_.has_value());
    walk_->hide();
    smallWalk_->hide();
    setLook(start_, review_ ? Look::Chip : Look::Primary);
    showProgress();
    if (!review_)
        return;
    graph_->setReview(*review_, moveTimesOf(document_.game(), review_->nodes));
    graph_->setToolTip(document_.arbiter().odds() ? tr("White's chances, allowing for the odds")
                                                  : tr("White's chances"));
    showRows();
}

void ReviewPanel::showProgress() {
    const auto reviewed = documentReview_.gameIndex();
    if (reviewed && reviewed != document_.gameIndex())
        start_->setText(tr("Cancel game %L1").arg(*reviewed + 1));
    else
        start_->setText(reviewed ? tr("Cancel") : tr("Review"));
    start_->setEnabled(reviewed || canStart());
    enginePicker_->setEnabled(!reviewJob_.isRunning());
    effort_->setVisible(!reviewJob_.isRunning());
    progress_->setVisible(reviewJob_.isRunning());
    progress_->setValue(reviewJob_.percentDone());
}

QString ReviewPanel::countInWords(Verdict verdict, std::size_t count) {
    const auto number = static_cast<int>(count);
    if (verdict == Verdict::Inaccuracy)
        return tr("%n inaccuracy(s)", nullptr, number);
    return verdict == Verdict::Mistake ? tr("%n mistake(s)", nullptr, number)
                                       : tr("%n blunder(s)", nullptr, number);
}

void ReviewPanel::showRows() {
    walk_->setVisible(height() >= 26 * grid);
    smallWalk_->setVisible(walk_->isHidden());
    int wordsWidth = grid / 2;
    for (const Verdict verdict : errorVerdicts)
        wordsWidth += fontMetrics().horizontalAdvance(countInWords(verdict, 0)) + 3 * grid / 2;
    if (const Form form = wordsWidth <= width() && height() >= 35 * grid ? Form::Words : Form::Symbols;
        form != form_)
        placeRows(form);
    for (const Color color : allColors)
        showRow(color, GameLabels::color(color));
    // A narrow panel has only the colours' initials.
    if (table_->layout()->sizeHint().width() >
        width() - layout()->contentsMargins().left() - layout()->contentsMargins().right()) {
        for (const Color color : allColors)
            showRow(color, GameLabels::color(color).left(1));
    }
}

void ReviewPanel::showRow(Color color, const QString& side) {
    constexpr EnumArray<Verdict, const char*, 4> glyphs{{"", "?!", "?", "??"}};
    const PlayerRow& row = rows_[color];
    const auto accuracy = review_->accuracy[color];
    std::size_t total = 0;
    for (const auto& [verdict, button] : row.counts) {
        const std::size_t count = errorsOf(color, verdict).size();
        button->setText(form_ == Form::Words ? countInWords(verdict, count)
                                             : QString("%1 %2").arg(count).arg(glyphs[verdict]));
        button->setAccessibleName(
            QString("%1, %2: %3").arg(GameLabels::color(color), ReviewWords::verdict(verdict)).arg(count));
        button->setEnabled(count > 0);
        total += count;
    }
    row.retry->setEnabled(total > 0);
    const QString pattern = form_ == Form::Words ? tr("%1: accuracy %2%") : tr("%1 %2%");
    row.accuracy->setText(accuracy ? pattern.arg(side).arg(qRound(*accuracy)) : side);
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

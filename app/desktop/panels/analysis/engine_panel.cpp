#include "panels/analysis/engine_panel.h"

#include "document/edits.h"
#include "look/parts.h"
#include "panels/analysis/line_view.h"
#include "settings/analysis_engine_picker.h"
#include "text/game_labels.h"
#include "text/move_formatter.h"
#include "text/review_words.h"
#include "text/teaching.h"

#include <QCheckBox>
#include <QScrollArea>

namespace adoube {

EnginePanel::EnginePanel(Analysis& analysis, Document& document, const EngineRegistry& registry,
                         Settings& settings, const Actions& actions)
    : analysis_(analysis),
      document_(document),
      settings_(settings),
      on_(new QCheckBox(tr("Analyse"))),
      lineCount_(makeComboBox()),
      threat_(makeChip(tr("Threat?"))),
      status_(makeLabel({}, Look::Muted)),
      message_(makeParagraph({}, Look::Muted)),
      threatWords_(makeParagraph({}, Look::Accent)) {
    threatWords_->setObjectName("threatWords");
    status_->setObjectName("engineStatus");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    threat_->setToolTip(actions[Command::ShowThreat]->toolTip());
    lineCount_->setObjectName("lineCount");
    lineCount_->setAccessibleName(tr("Lines"));
    lineCount_->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout* layout = makeColumn(this, grid, 0);
    layout->addLayout(buildControls(registry, actions));
    layout->addSpacing(grid / 2);
    QHBoxLayout* second = makeRow(nullptr, grid / 2);
    second->addWidget(status_, 1);
    second->addWidget(threat_);
    second->addWidget(lineCount_);
    layout->addLayout(second);
    layout->addSpacing(grid / 2);
    auto* lines = new QWidget;
    QVBoxLayout* column = makeColumn(lines, 0, 0);
    column->addWidget(message_);
    column->addWidget(threatWords_);
    for (int count = 1; count <= AnalysisChoice::maxLines; ++count) {
        lineCount_->addItem(tr("%n line(s)", nullptr, count));
        LineView* line = lines_.emplace_back(new LineView);
        line->setObjectName(count == 1 ? "engineLine" : QString("engineLine%1").arg(count));
        column->addWidget(line);
        connect(line, &LineView::chosen, this,
                [this](const std::vector<Move>& moves) { edits::addLine(document_, moves); });
        connect(line, &LineView::pointedAt, this, [this](const std::vector<Move>& moves) {
            isPreviewing_ = !moves.empty();
            emit previewed(moves);
        });
    }
    column->addStretch();
    auto* scroller = new QScrollArea;
    setScrollContent(*scroller, lines);
    const auto showScrollBar = [this, scroller] {
        scroller->setVerticalScrollBarPolicy(analysis_.isOn() ? Qt::ScrollBarAsNeeded
                                                              : Qt::ScrollBarAlwaysOff);
    };
    showScrollBar();
    connect(&analysis, &Analysis::switched, scroller, showScrollBar);
    layout->addWidget(scroller, 1);
    scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    connect(on_, &QCheckBox::clicked, &analysis, &Analysis::setOn);
    connect(threat_, &QPushButton::clicked, &analysis, &Analysis::setShowsThreat);
    connect(lineCount_, &QComboBox::activated, this, [this](int index) {
        settings_.setAnalysisChoice({settings_.analysisChoice().engine, index + 1});
    });
    connect(&registry, &EngineRegistry::changed, this, [this, &registry] { applyChoice(registry); });
    connect(&settings, &Settings::notationChanged, this, &EnginePanel::refresh);
    connect(&analysis, &Analysis::changed, this, &EnginePanel::refresh);
    connect(&document, &Document::cursorMoved, this, &EnginePanel::refresh);
    applyChoice(registry);
}

QLayout* EnginePanel::buildControls(const EngineRegistry& registry, const Actions& actions) {
    on_->setObjectName("analyse");
    on_->setFocusPolicy(Qt::TabFocus);
    QHBoxLayout* controls = makeRow();
    controls->addWidget(on_);
    QComboBox* picker = makeAnalysisEnginePicker(registry, settings_);
    showEngineInUse(*picker, analysis_.fallbackEngine());
    controls->addWidget(picker, 1);
    controls->addWidget(makeToolButton(actions[Command::Engines]));
    return controls;
}

void EnginePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void EnginePanel::applyChoice(const EngineRegistry& registry) {
    const int count = settings_.analysisChoice().lineCount;
    lineCount_->setCurrentIndex(count - 1);
    for (int place = 1; LineView * line : lines_)
        line->setVisible(place++ <= count);
    analysis_.setLineCount(count);
    analysis_.setEngine(registry.analysisEngine());
}

void EnginePanel::refresh() {
    // No row has room for more moves than this, so the rest are not formatted.
    constexpr std::size_t maxMoves = 16;
    if (!isVisible())
        return;
    on_->setChecked(analysis_.isOn());
    threat_->setChecked(analysis_.showsThreat());
    threat_->setEnabled(analysis_.canShowThreat());
    threatWords_->setText(threatText());
    threatWords_->setVisible(!threatWords_->text().isEmpty());
    message_->setText(messageText());
    message_->setVisible(!message_->text().isEmpty());
    // If the status does not fit, the speed is dropped and only the depth is shown.
    const QString status = message_->text().isEmpty() ? statusText() : QString();
    const bool fits = status_->fontMetrics().horizontalAdvance(status) <= status_->width();
    status_->setText(fits ? status : status.section(" · ", 0, 0));
    const std::vector<SearchLine>& found = analysis_.lines();
    if (isPreviewing_ && !found.empty())
        // The lines are not updated while the mouse points at one.
        return;
    const MoveFormatter formatter(document_.game(), settings_.notation());
    for (std::size_t place = 0; place < lines_.size(); ++place) {
        if (place >= found.size()) {
            lines_[place]->clear();
            continue;
        }
        SearchLine line = found[place];
        line.moves.resize(std::min(line.moves.size(), maxMoves));
        lines_[place]->setLine(line, formatter.line(document_.cursor(), line.moves));
    }
}

QString EnginePanel::threatText() const {
    if (!analysis_.showsThreat() || analysis_.lines().empty())
        return {};
    const SearchLine& line = analysis_.lines().front();
    return ReviewWords::threat(document_.position().after(Move::pass()),
                               {line.score, {line.moves.begin() + 1, line.moves.end()}});
}

QString EnginePanel::messageText() const {
    if (!analysis_.isOn())
        return tr("The engine is off.");
    if (!document_.record().isPlayable())
        return tr("This position cannot be analysed.");
    if (analysis_.fallbackEngine().isStarting())
        return Teaching::engineStarting(analysis_.engine().name);
    if (analysis_.lines().empty())
        return analysis_.isGameOver() ? tr("The game is over.") : tr("Thinking…");
    return {};
}

QString EnginePanel::statusText() const {
    const SearchLine& line = analysis_.lines().front();
    const auto thousandsASecond = static_cast<qint64>(line.nodes) / std::max<qint64>(1, line.elapsed.count());
    return GameLabels::dotted({tr("Depth %1").arg(line.depth), tr("%L1 kN/s").arg(thousandsASecond)});
}

} // namespace adoube

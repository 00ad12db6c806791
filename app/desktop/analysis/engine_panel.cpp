#include "analysis/engine_panel.h"

#include "engines/engine_finder.h"
#include "look/parts.h"
#include "moves/move_text.h"
#include "page/words.h"
#include "rules/legal_moves.h"

#include <QCheckBox>

namespace adoube {

EnginePanel::EnginePanel(Analysis& analysis, const Document& document, const Settings& settings)
    : analysis_(analysis),
      document_(document),
      settings_(settings),
      on_(new QCheckBox(tr("Analyse with"))),
      engine_(makeComboBox({"Adoube"})),
      score_(makeLabel()),
      progress_(makeParagraph({}, Look::Muted)),
      line_(makeParagraph()) {
    if (findStockfish()) {
        engine_->addItem("Stockfish");
        analysis.setEngineKind(EngineKind::Stockfish);
    }
    on_->setObjectName("analyse");
    on_->setFocusPolicy(Qt::TabFocus);
    engine_->setObjectName("analysisEngine");
    engine_->setAccessibleName(tr("Engine"));
    engine_->setFocusPolicy(Qt::TabFocus);
    score_->setFont(scaledFont(font(), 1.7, QFont::DemiBold));
    score_->setFixedSize(QFontMetrics(score_->font()).size(0, "−00.00"));
    line_->setObjectName("engineLine");
    line_->setAlignment(Qt::AlignTop);
    line_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QHBoxLayout* controls = makeRow();
    controls->addWidget(on_);
    controls->addWidget(engine_);
    controls->addStretch();
    QHBoxLayout* figures = makeRow(nullptr, 2 * grid);
    figures->addWidget(score_);
    figures->addWidget(progress_, 1);
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->addLayout(controls);
    layout->addLayout(figures);
    layout->addWidget(line_, 1);

    connect(on_, &QCheckBox::clicked, &analysis, &Analysis::setOn);
    connect(engine_, &QComboBox::activated, this,
            [this](int index) { analysis_.setEngineKind(static_cast<EngineKind>(index)); });
    connect(&settings, &Settings::notationChanged, this, &EnginePanel::refresh);
    connect(&analysis, &Analysis::changed, this, &EnginePanel::refresh);
    refresh();
}

QString EnginePanel::scoreText(const Score& score) {
    if (const auto mate = score.forcedMate())
        return (mate->winner == Color::White ? "#" : "−#") + QString::number(mate->moves);
    const int centipawns = score.centipawnsFor(Color::White);
    const QString pawns = QLocale().toString(std::abs(centipawns) / 100.0, 'f', 2);
    return centipawns == 0 ? pawns : (centipawns > 0 ? "+" : "−") + pawns;
}

void EnginePanel::refresh() {
    on_->setChecked(analysis_.isOn());
    engine_->setCurrentIndex(indexOf(analysis_.engineKind()));
    const auto& line = analysis_.bestLine();
    score_->setVisible(analysis_.isOn());
    if (!line) {
        score_->setText("…");
        const QString waiting =
            hasLegalMove(document_.position()) ? tr("Thinking…") : tr("The game is over here.");
        progress_->setText(
            analysis_.isOn() ? waiting : tr("The engine's best line will show here, and follow the board."));
        line_->clear();
        return;
    }
    const auto thousandsASecond =
        static_cast<qint64>(line->nodes) / std::max<qint64>(1, line->elapsed.count());
    score_->setText(scoreText(line->score));
    progress_->setText(
        Words::dotted({tr("Depth %1").arg(line->depth), tr("%L1 kN/s").arg(thousandsASecond)}));
    line_->setText(
        Scribe(document_.game(), settings_.notation()).line(document_.cursor(), line->moves).join(' '));
}

} // namespace adoube

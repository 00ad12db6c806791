#include "panels/analysis/review_table.h"

#include "look/parts.h"
#include "text/game_labels.h"
#include "text/insight_words.h"

#include <QGridLayout>
#include <QLabel>
#include <algorithm>

namespace adoube {

ReviewTable::ReviewTable() {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(3 * grid / 4);
    layout->setVerticalSpacing(grid / 4);
    for (const int half : {0, 1}) {
        layout->setColumnStretch(4 * half, 1);
        for (const Color color : allColors) {
            QLabel* head = heads_.emplace_back(makeLabel({}, Look::Muted), color).first;
            head->setAccessibleName(GameLabels::color(color));
            head->setFont(scaledFont(font(), 0.85));
            layout->addWidget(head, 0, 4 * half + 1 + indexOf(color), Qt::AlignRight);
        }
    }
    setMaximumWidth(64 * grid);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    accuracy_ = addRow(tr("Accuracy"), 1, 0);
    for (const GamePhase phase : allGamePhases)
        phases_[phase] = addRow(InsightWords::phase(phase), 2 + indexOf(phase), 0);
    praised_ = addRow(tr("Fine moves"), 1, 1);
    errors_ = {{Verdict::Inaccuracy, addRow(tr("Inaccuracies"), 2, 1)},
               {Verdict::Mistake, addRow(tr("Mistakes"), 3, 1)},
               {Verdict::Blunder, addRow(tr("Blunders"), 4, 1)}};
}

/// A narrow table has only the colours' initials.
void ReviewTable::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() >= 52 * grid;
    for (const auto& [head, color] : heads_)
        head->setText(GameLabels::color(color).left(isWide ? -1 : 1));
    qobject_cast<QGridLayout*>(layout())->setColumnMinimumWidth(3, isWide ? 2 * grid : grid);
}

void ReviewTable::setReview(const Game& game, const ReviewSummary& review) {
    const auto percent = [](std::optional<double> accuracy) {
        return accuracy ? QString::number(qRound(*accuracy)) + '%' : QString("–");
    };
    for (const Color color : allColors) {
        const auto countOf = [&](const std::vector<ReviewedMove>& moves, Verdict verdict) {
            return QString::number(std::ranges::count_if(moves, [&](const ReviewedMove& move) {
                return move.verdict == verdict && game.position(move.node).turn() != color;
            }));
        };
        accuracy_[color]->setText(percent(review.accuracy[color]));
        for (const GamePhase phase : allGamePhases)
            phases_[phase][color]->setText(percent(review.accuracyByPhase[color][phase]));
        praised_[color]->setText(countOf(review.praised, Verdict::Sound));
        for (const auto& [verdict, cells] : errors_)
            cells[color]->setText(countOf(review.errors, verdict));
    }
}

ByColor<QLabel*> ReviewTable::addRow(const QString& name, int row, int half) {
    auto* table = qobject_cast<QGridLayout*>(layout());
    const QFont small = scaledFont(font(), 0.92);
    QLabel* label = makeLabel(name, Look::Muted);
    label->setFont(small);
    table->addWidget(label, row, 4 * half);
    ByColor<QLabel*> cells;
    for (const Color color : allColors) {
        cells[color] = makeLabel();
        cells[color]->setFont(small);
        cells[color]->setObjectName(name + ", " + GameLabels::color(color));
        cells[color]->setAccessibleDescription(cells[color]->objectName());
        table->addWidget(cells[color], row, 4 * half + 1 + indexOf(color), Qt::AlignRight);
    }
    return cells;
}

} // namespace adoube

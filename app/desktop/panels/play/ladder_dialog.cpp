#include "panels/play/ladder_dialog.h"

#include "look/parts.h"
#include "panels/play/ladder_chart.h"
#include "text/odds_names.h"

namespace adoube {

LadderDialog::LadderDialog(const std::vector<CareerGame>& career, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("The ladder"));
    const Rung rung = nextRung(career);
    QLabel* heading =
        makeHeading(tr("Rung %1 of %2: %3").arg(indexOf(rung) + 1).arg(rungCount).arg(titleOf(rung)));
    heading->setObjectName("rung");
    const auto rating = estimatedRating(career);
    QLabel* estimate =
        makeParagraph(tr("Finish a game against Adoube for an estimate of your rating."), Look::Muted);
    if (rating)
        estimate->setText(tr("Your rating is about %1. Games counted: %2.")
                              .arg((indexOf(*rating) + 5) / 10 * 10)
                              .arg(career.size()));
    estimate->setObjectName("rating");
    QPushButton* close = makeButton(tr("Close"));
    QPushButton* play = makeButton(tr("Play this rung"));
    play->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(play, &QPushButton::clicked, this, &QDialog::accept);

    QVBoxLayout* layout = makeColumn(this, 3 * grid, 2 * grid);
    layout->addWidget(heading);
    layout->addWidget(makeParagraph(tr("Adoube plays at full strength and gives you odds. A win takes you up "
                                       "a rung, and a loss takes you down. "
                                       "A game with a hint or a move taken back does not count."),
                                    Look::Muted));
    layout->addWidget(new LadderChart(career), 1);
    QHBoxLayout* bottom = makeRow();
    layout->addLayout(bottom);
    bottom->addWidget(estimate, 1);
    bottom->addWidget(close);
    bottom->addWidget(play);
    play->setFocus();
}

} // namespace adoube

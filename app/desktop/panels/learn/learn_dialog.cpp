#include "panels/learn/learn_dialog.h"

#include "look/detail_button.h"
#include "look/icons.h"
#include "look/parts.h"

#include <QScrollArea>

namespace adoube {
namespace {

constexpr int offerColumns = 3;

} // namespace

LearnDialog::LearnDialog(const std::vector<ExerciseSet>& lessons, ProgressStore& progress, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Learn"));
    auto* content = new QWidget;
    offers_ = new QGridLayout(content);
    offers_->setSpacing(0);
    for (int column = 0; column < offerColumns; ++column)
        offers_->setColumnStretch(column, 1);

    addSection(tr("Lessons"));
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        const ExerciseSet& lesson = lessons[index];
        const bool isDone = progress.bestScore(AttemptKind::Lesson, lesson.key).has_value();
        const QString length = tr("%n step(s)", nullptr, static_cast<int>(lesson.tasks.size()));
        addOffer(isDone ? "check" : "learn", QString::fromStdString(lesson.title),
                 isDone ? tr("Done") : length, [this, index] { emit lessonChosen(index); });
    }
    addSection(tr("Practice"));
    for (const Drill drill : allDrills) {
        const auto left = progress.bestScore(AttemptKind::Drill, drillName(drill));
        addOffer(left ? "check" : "computer", titleOf(drill),
                 left ? tr("Your best: mate in %1").arg(drillMoves - *left) : tr("Within fifty moves"),
                 [this, drill] { emit drillChosen(drill); });
    }
    addOffer("hint", tr("Guess Morphy's move"), tr("One of his games"), [this] { emit guessingChosen(); });
    addOffer("classic", tr("Glossary"), tr("Each term on the board"), [this] { emit glossaryChosen(); });
    offers_->setRowStretch(offers_->rowCount(), 1);

    auto* scroller = new QScrollArea;
    setScrollContent(*scroller, content);
    QPushButton* close = makeButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QVBoxLayout* layout = makeColumn(this, 2 * grid);
    layout->addWidget(scroller);
    layout->addWidget(close, 0, Qt::AlignRight);
    resize(QSize(106 * grid, content->sizeHint().height() + 11 * grid)
               .boundedTo(parent->size() - QSize(2 * grid, 4 * grid)));
}

QString LearnDialog::titleOf(Drill drill) {
    switch (drill) {
    case Drill::Queen: return tr("Mate with the queen");
    case Drill::Rook: return tr("Mate with the rook");
    case Drill::TwoBishops: return tr("Two bishops");
    case Drill::BishopAndKnight: break;
    }
    return tr("Bishop and knight");
}

void LearnDialog::addSection(const QString& title) {
    const int row = (cell_ + offerColumns - 1) / offerColumns;
    QLabel* heading = makeHeading(title, 1.15);
    heading->setContentsMargins(3 * grid / 2, grid, 0, grid / 2);
    offers_->addWidget(heading, row, 0, 1, offerColumns);
    cell_ = (row + 1) * offerColumns;
}

void LearnDialog::addOffer(const char* icon, const QString& title, const QString& detail,
                           const std::function<void()>& choose) {
    auto* button = new DetailButton(lineIcon(icon, QPalette::Link), title, detail);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QAbstractButton::clicked, this, [this, choose] {
        accept();
        choose();
    });
    offers_->addWidget(button, cell_ / offerColumns, cell_ % offerColumns);
    ++cell_;
}

} // namespace adoube

#pragma once

#include "learning/drills.h"
#include "learning/exercise_set.h"
#include "progress/progress_store.h"

#include <QDialog>

class QGridLayout;

namespace adoube {

/// Lists the lessons and checkmate drills with the learner's progress in each, and also offers move guessing
/// and the glossary. Choosing an entry closes the dialog and then emits one of the signals.
class LearnDialog : public QDialog {
    Q_OBJECT

public:
    LearnDialog(const std::vector<ExerciseSet>& lessons, ProgressStore& progress, QWidget* parent);

    /// Returns a drill's translated title, such as "Mate with the rook".
    static QString titleOf(Drill drill);

signals:
    /// `index` is the lesson's place in the list given to the constructor.
    void lessonChosen(std::size_t index);
    void drillChosen(adoube::Drill drill);
    /// Emitted when the user chooses to guess the moves of one of Morphy's games.
    void guessingChosen();
    void glossaryChosen();

private:
    void addSection(const QString& title);
    void addOffer(const char* icon, const QString& title, const QString& detail,
                  const std::function<void()>& choose);

    QGridLayout* offers_ = nullptr;
    /// The next free cell of the grid, counted row by row.
    int cell_ = 0;
};

} // namespace adoube

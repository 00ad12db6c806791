#pragma once

#include "learning/drills.h"
#include "learning/exercise_set.h"
#include "progress/progress_store.h"

#include <QDialog>

class QGridLayout;

namespace adoube {

/// Offers the lessons and drills on one page, each with how far the learner has come.
class LearnDialog : public QDialog {
    Q_OBJECT

public:
    LearnDialog(const std::vector<ExerciseSet>& lessons, ProgressStore& progress, QWidget* parent);

    /// "Mate with the rook"
    static QString titleOf(Drill drill);

signals:
    void lessonChosen(std::size_t index);
    void drillChosen(adoube::Drill drill);
    void guessingChosen();
    void glossaryChosen();

private:
    void addSection(const QString& title);
    void addOffer(const char* icon, const QString& title, const QString& detail,
                  const std::function<void()>& choose);

    QGridLayout* offers_ = nullptr;
    int cell_ = 0;
};

} // namespace adoube

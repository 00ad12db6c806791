#pragma once

#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace adoube {

/// What the learner is asked, and how he has done.
class ExerciseCard : public QFrame {
    Q_OBJECT

public:
    ExerciseCard(Workspace& workspace, const Settings& settings);

signals:
    /// The exercise is over, and the learner wants another.
    void moreWanted();
    /// For a screen reader.
    void said(const QString& text);

private:
    void refresh();
    QString promptOf(const Exercise& exercise) const;
    QString feedbackOn(const Exercise& exercise, const Exercise::Attempt& attempt) const;

    Workspace& workspace_;
    const Settings& settings_;
    QLabel* title_;
    QLabel* count_;
    QProgressBar* progress_;
    QLabel* prompt_;
    QLabel* feedback_;
    QPushButton* reveal_;
    QPushButton* next_;
};

} // namespace adoube

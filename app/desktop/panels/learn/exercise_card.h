#pragma once

#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace adoube {

/// The part of the side pane that shows the current exercise: its prompt, the feedback on the last move
/// tried, and the learner's progress.
class ExerciseCard : public QFrame {
    Q_OBJECT

public:
    ExerciseCard(Workspace& workspace, const Settings& settings);

signals:
    /// Emitted when the learner clicks Next lesson or Done after the last task of the exercise set.
    void moreWanted();
    /// Emitted with the feedback and prompt when they are shown, for a screen reader to speak.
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
    QPushButton* hint_;
    QPushButton* reveal_;
    QPushButton* next_;
    /// The task for which the hint has been asked.
    std::optional<std::size_t> hintedTask_;
};

} // namespace adoube

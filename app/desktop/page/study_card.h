#pragma once

#include "controllers/workspace.h"
#include "moves/notes_panel.h"
#include "shell/actions.h"

#include <QFrame>

class QTabWidget;

namespace adoube {

class ProblemList;

/// The tabbed panel below the moves.
class StudyCard : public QFrame {
    Q_OBJECT

public:
    StudyCard(Workspace& workspace, const Actions& actions, const Settings& settings);

    void showEngine();
    void showProblems();
    void beginComment(NotesPanel::Side side);
    int problemCount() const;

private:
    void refreshTabs();

    const Document& document_;
    QTabWidget* tabs_;
    QWidget* games_;
    QWidget* engine_;
    NotesPanel* notes_;
    ProblemList* problems_;
};

} // namespace adoube

#pragma once

#include "actions/actions.h"
#include "moves/notes_panel.h"
#include "page/panel_host.h"
#include "settings/engine_registry.h"
#include "study/explorer_sources.h"
#include "workspace/workspace.h"

namespace adoube {

class DoubtPanel;
class EnginePanel;
class ExplorerPanel;
class PrintedScoreCursor;
class ProblemList;
class ReviewPanel;
class TermsPanel;

/// The tabbed panels below the move list of a game that is being studied. This class creates and owns them,
/// and decides which have tabs and which is in front.
class StudyPanels : public PanelHost {
    Q_OBJECT

public:
    StudyPanels(Workspace& workspace, PrintedScoreCursor& score, const Actions& actions, Settings& settings,
                const EngineRegistry& engines, ExplorerSources& explorerSources);

    EnginePanel& engine() const { return *engine_; }
    ExplorerPanel& explorer() const { return *explorer_; }
    NotesPanel& notes() const { return *notes_; }
    ReviewPanel& review() const { return *review_; }
    TermsPanel& terms() const { return *terms_; }

    void showEngine();
    void showExplorer();
    void showReview();
    void showTerms();
    /// Goes to the first place in the file that could not be read. It shows the doubts panel if the current
    /// game is from an old book and has doubtful moves, and otherwise the list of problems.
    void showProblems();
    /// Goes to the next doubtful move of a game from an old book, and shows the doubts panel.
    void showNextDoubt();
    /// Shows the notes panel, ready for typing a comment before or after the current move.
    void beginComment(NotesPanel::Side side);
    /// Returns the number of places in the file that could not be read or are in doubt.
    int problemCount() const;

signals:
    /// Emitted when the opening explorer comes to the front, since its list needs more height.
    void roomWanted();

private:
    void refreshTabs();

    const Document& document_;
    const GameListing& listing_;
    QWidget* games_;
    ExplorerPanel* explorer_;
    EnginePanel* engine_;
    ReviewPanel* review_;
    TermsPanel* terms_;
    NotesPanel* notes_;
    ProblemList* problems_;
    DoubtPanel* doubts_;
    /// Whether the file had several games when its list last changed.
    bool hadList_ = false;
};

} // namespace adoube

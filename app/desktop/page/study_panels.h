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
class OpenScore;
class ProblemList;
class ReviewPanel;
class TermsPanel;

/// The panels below the moves of a game under study. It makes them, and decides which are offered and shown.
class StudyPanels : public PanelHost {
    Q_OBJECT

public:
    StudyPanels(Workspace& workspace, OpenScore& score, const Actions& actions, Settings& settings,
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
    void showProblems();
    void showNextDoubt();
    void beginComment(NotesPanel::Side side);
    int problemCount() const;

signals:
    /// A panel with a long list has come to the front.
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
    bool hadList_ = false;
};

} // namespace adoube

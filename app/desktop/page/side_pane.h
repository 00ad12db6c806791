#pragma once

#include "page/moves_card.h"
#include "page/start_pane.h"
#include "page/study_panels.h"
#include "widgets/notice_bar.h"

class QSplitter;

namespace adoube {

class ExerciseCard;

/// The column beside the board. It owns the notice bar, the start pane, the exercise card, the move list and
/// the study panels, and shows those that the workspace's current activity needs.
class SidePane : public QWidget {
    Q_OBJECT

public:
    SidePane(Workspace& workspace, const Actions& actions, Settings& settings, const EngineRegistry& engines,
             ExplorerSources& explorerSources, QWidget* parent);

    NoticeBar& notices() const { return *notices_; }
    StartPane& start() const { return *start_; }
    MovesView& moves() const { return moves_->moves(); }
    ExerciseCard& exercise() const { return *exercise_; }
    StudyPanels& study() const { return *study_; }
    /// Returns the state of the splitter between the moves and the study panels, for saving in the settings.
    /// It is empty while the study panels are hidden.
    QByteArray splitState() const;

private:
    void refresh();

    Workspace& workspace_;
    PrintedScoreCursor* score_; ///< The user's place in the game's text as an old book prints it.
    NoticeBar* notices_;
    StartPane* start_;
    ExerciseCard* exercise_;
    MovesCard* moves_;
    StudyPanels* study_;
    QSplitter* split_;
};

} // namespace adoube

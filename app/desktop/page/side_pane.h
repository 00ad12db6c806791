#pragma once

#include "page/moves_card.h"
#include "page/start_pane.h"
#include "page/study_panels.h"
#include "widgets/notice_bar.h"

class QSplitter;

namespace adoube {

class ExerciseCard;

/// Shows what the task needs: the offers, a file being opened, a game in play or under study, or an exercise.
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
    QByteArray splitState() const;

private:
    void refresh();

    Workspace& workspace_;
    OpenScore* score_;
    NoticeBar* notices_;
    StartPane* start_;
    ExerciseCard* exercise_;
    MovesCard* moves_;
    StudyPanels* study_;
    QSplitter* split_;
};

} // namespace adoube

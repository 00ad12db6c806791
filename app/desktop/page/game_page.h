#pragma once

#include "page/announcer.h"
#include "page/board_presenter.h"
#include "page/move_entry.h"
#include "page/player_strip.h"
#include "page/side_pane.h"
#include "panels/play/law_notices.h"
#include "panels/play/play_notices.h"

#include <QElapsedTimer>

namespace adoube {

class EvaluationBar;
class GameBrowser;

/// One tab: the board between its two strips, and the side pane; or in their place, the file's games.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(const Actions& actions, Settings& settings, const EngineRegistry& engines,
             RecoveryStore& recovery, ExplorerSources& explorerSources, const PlayServices& services);
    ~GamePage() override;

    Workspace& workspace() { return workspace_; }
    Document& document() { return workspace_.document(); }
    BoardView& board() const { return *board_; }
    SidePane& side() const { return *side_; }
    NoticeBar& notices() const { return side_->notices(); }
    QString title() const;

    void flip();
    void beginTyping();
    void browse();
    void stopBrowsing();
    bool isBrowsing() const { return !covered_.isEmpty(); }
    /// Null until the first browse().
    GameBrowser* browser() const { return browser_; }

signals:
    /// The title, or what the commands can do, may have changed.
    void stateChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectTyping();
    void connectStudy();
    void connectReview();
    void apply(const Preferences& preferences);
    void turnBoard(Color bottom);
    void refresh();

    const Actions& actions_;
    const Settings& settings_;
    Workspace workspace_;
    BoardView* board_;
    EvaluationBar* evaluation_;
    PlayerStrip* topStrip_;
    PlayerStrip* bottomStrip_;
    BoardPresenter presenter_;
    MoveEntry* entry_;
    SidePane* side_;
    GameBrowser* browser_ = nullptr;
    QList<QWidget*> covered_; ///< by the browser
    Announcer* announcer_;
    CareerKeeper career_; // before the notices, which tell what it has entered
    PlayNotices playNotices_;
    LawNotices lawNotices_;
    QElapsedTimer sinceFlip_;
};

} // namespace adoube

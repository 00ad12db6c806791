#pragma once

#include "page/announcer.h"
#include "page/board_presenter.h"
#include "page/move_entry.h"
#include "page/page.h"
#include "page/player_strip.h"
#include "page/side_pane.h"
#include "panels/play/law_notices.h"
#include "panels/play/play_notices.h"

#include <QElapsedTimer>

namespace adoube {

class EvaluationBar;
class GameBrowser;

/// A tab that shows a chess game: the board, a PlayerStrip above and below it, and the SidePane. While the
/// user searches the file, a GameBrowser replaces all of those. The page owns the tab's Workspace, and Tabs
/// owns the page.
class GamePage : public Page {
    Q_OBJECT

public:
    GamePage(const Actions& actions, Settings& settings, const EngineRegistry& engines,
             ExplorerSources& explorerSources, const WorkspaceServices& services);
    ~GamePage() override;

    Workspace& workspace() { return workspace_; }
    Document& document() { return workspace_.document(); }
    BoardView& board() const { return *board_; }
    SidePane& side() const { return *side_; }

    QString title() const override;
    QString description() const override;
    bool namesWindow() const override { return !workspace_.isUnused(); }
    bool isModified() const override { return workspace_.document().isModified(); }
    bool mayClose() const override { return !isModified() && !workspace_.isSaving(); }
    NoticeBar& notices() const override { return side_->notices(); }
    void noteHidden() override;
    void noteClosed() override;

    /// Turns the board round, so that the other colour is at the bottom.
    void flip();
    /// Shows and focuses the field for typing a move.
    void beginTyping();
    /// Shows the game browser in place of the board, until stopBrowsing() is called.
    void browse();
    void stopBrowsing();
    bool isBrowsing() const { return boardArea_->isHidden(); }
    /// Returns the game browser, or null before the first call of browse().
    GameBrowser* browser() const { return browser_; }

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
    /// The parent of all the widgets that the game browser replaces.
    QWidget* boardArea_;
    BoardView* board_;
    EvaluationBar* evaluation_;
    PlayerStrip* topStrip_;
    PlayerStrip* bottomStrip_;
    BoardPresenter presenter_;
    MoveEntry* entry_;
    SidePane* side_;
    GameBrowser* browser_ = nullptr;
    Announcer* announcer_;
    PlayNotices playNotices_;
    LawNotices lawNotices_;
    /// The time since the board was flipped, when the key for that is F. A rank or an "x" typed soon
    /// afterwards shows that the F began a pawn move.
    QElapsedTimer sinceFlip_;
};

} // namespace adoube

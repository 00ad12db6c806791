#pragma once

#include "page/page.h"
#include "settings/settings.h"
#include "sound/sound_event.h"
#include "workspace/four_handed_session.h"

namespace adoube {

class Announcer;
class BoardView;
class FourHandedBoard;
class StatusCard;
struct BoardMove;

/// A tab that shows a game of four-handed chaturanga, in play or for replay. It owns the tab's
/// FourHandedSession. Closing it loses nothing, since a game in play has a recovery file and a finished one
/// has been saved.
class FourHandedPage : public Page {
    Q_OBJECT

public:
    FourHandedPage(const Actions& actions, const Settings& settings, const WorkspaceServices& services);
    ~FourHandedPage() override;

    const FourHandedSession& session() const { return session_; }
    BoardView& board() const;

    /// Shows a game for replay. `path` is its file, and is empty for pasted text.
    void replay(chaturanga::Game game, const QString& path, std::size_t turns = 0);
    void play(chaturanga::Game game, const RecoveryStore::Slot& slot);

    /// The file that the game was read from or last saved in. It is empty if there is none.
    const QString& path() const { return path_; }
    void setPath(const QString& path);

    Place place() const override { return session_.slot() ? Place::Play : Place::Games; }
    QString title() const override;
    QString description() const override { return path_.isEmpty() ? title() : path_; }
    StoredTab toStored() const override;
    NoticeBar& notices() const override { return *notices_; }
    void noteClosed() override { session_.setPaused(true); }
    std::optional<PageCommand> command(Command command) override;

signals:
    void saveWanted();

    /// The user wants to play on from the end of this game, which has no result.
    void gameWanted(const adoube::chaturanga::Game& game);

    void soundWanted(adoube::SoundEvent event);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeMovesCard(const Actions& actions);
    std::optional<PageCommand> replayCommand(Command command);
    std::optional<PageCommand> playCommand(Command command);

    /// Turns the board to the first person's army, if a person plays.
    void facePerson();
    void refresh();
    void enter(const BoardMove& entered);
    void confirmResignation();

    /// Describes the turn that leads to that place in the game, and the rules that it brought into play.
    QString spokenTurn(std::size_t turns) const;

    FourHandedSession session_;
    QString path_;
    FourHandedBoard* board_;
    QWidget* pane_;
    NoticeBar* notices_;
    StatusCard* status_;
    QWidget* playButtons_ = nullptr;
    QWidget* laterButtons_ = nullptr; ///< The buttons for a game that is not in play.
    Announcer* announcer_;
    std::size_t announcedTurns_ = 0;
};

} // namespace adoube

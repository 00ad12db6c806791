#pragma once

#include "places/place_page.h"

namespace adoube {

class BoardView;
class Cards;
class Tabs;

/// The first page. It has a board on which a move starts a game, and cards for the games that are waiting,
/// the ways to start one, the classics and today's practice.
class HomePage : public PlacePage {
    Q_OBJECT

public:
    HomePage(const PlaceServices& services, Tabs& tabs);

signals:
    /// The user has made this move on the board, which shows the usual starting position.
    void firstMovePlayed(adoube::Move move);
    void recoveredWorkChosen(const adoube::RecoveryStore::Slot& slot);
    void recoveredWorkDismissed(const adoube::RecoveryStore::Slot& slot);

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;
    void showEvent(QShowEvent* event) override;

private:
    void readLastGame();
    /// Adds the games in play in other tabs, and the work that is in recovery files.
    void addWaitingWork(QVBoxLayout& column, const Cards& cards);
    QWidget* makeRecoveredCard(const RecoveryStore::RecoveredWork& work, const Cards& cards);
    void addStarts(QVBoxLayout& column, const Cards& cards);
    /// `step` is the user's next ladder game.
    void addToday(QVBoxLayout& column, const Cards& cards, const std::vector<Game>& classics,
                  const LadderStep& step);

    Tabs& tabs_;
    BoardView* board_;
    MyGames::Latest latest_;
};

} // namespace adoube

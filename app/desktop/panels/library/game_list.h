#pragma once

#include "study/game_listing.h"
#include "widgets/row_view.h"

namespace adoube {

class GameRows;

/// The compact list of games in the Games panel, with two lines for each game that matches the search.
/// Selecting a row puts that game on the board.
class GameList : public RowView {
    Q_OBJECT

public:
    GameList(Document& document, const GameListing& listing);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// Selects the row of the document's current game.
    void selectCurrentGame();

    Document& document_;
    const GameListing& listing_;
    GameRows* rows_;
    /// This is true while the selection is being set by the program and not by the user.
    bool isSyncing_ = false;
};

} // namespace adoube

#pragma once

#include "study/game_listing.h"
#include "widgets/row_view.h"

namespace adoube {

class GameRows;

/// The listed games of a document. Choosing one puts it on the board.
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
    void follow();

    Document& document_;
    const GameListing& listing_;
    GameRows* rows_;
    bool isFollowing_ = false;
};

} // namespace adoube

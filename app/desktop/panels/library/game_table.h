#pragma once

#include "study/game_listing.h"
#include "widgets/row_view.h"

namespace adoube {

class GameRows;

/// The listed games in columns, each of which sorts them.
class GameTable : public RowView {
    Q_OBJECT

public:
    explicit GameTable(GameListing& listing);

    /// The games of the selected rows, in the rows' order.
    std::vector<std::size_t> selectedGames() const;
    int selectedCount() const;
    void goToRow(std::size_t row);

private:
    void offerSorting(const QPoint& point);

    GameListing& listing_;
    GameRows* rows_;
};

} // namespace adoube

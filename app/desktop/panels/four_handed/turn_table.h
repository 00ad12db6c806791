#pragma once

#include "widgets/row_view.h"
#include "workspace/four_handed_session.h"

class QStandardItemModel;

namespace adoube {

/// The move list of a four-handed game, with a row for each round and a column for each army. A click on a
/// turn shows the position after it.
class TurnTable : public RowView {
    Q_OBJECT

public:
    explicit TurnTable(FourHandedSession& session);

private:
    void refresh();

    /// The cell of the turn with this index.
    QModelIndex cellOf(std::size_t turn) const;

    FourHandedSession& session_;
    QStandardItemModel* model_;
    std::size_t listedCount_ = 0;
};

} // namespace adoube

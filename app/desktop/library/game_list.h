#pragma once

#include "controllers/document.h"
#include "library/two_line_list.h"

namespace adoube {

/// The games of a document. Choosing one puts it on the board.
class GameList : public TwoLineList {
    Q_OBJECT

public:
    explicit GameList(Document& document);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    Document& document_;
};

} // namespace adoube

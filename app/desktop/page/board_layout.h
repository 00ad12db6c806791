#pragma once

#include <QRect>

namespace adoube {

/// Where the board and the side pane go on a game page.
struct BoardLayout {
    QRect board;
    QRect pane;
    /// The height that is kept free above and below the board for the players' names.
    int stripHeight = 0;

    /// While a game is played, the names are in the pane, so the board takes the whole height.
    static BoardLayout forPlay(QSize page);
    /// The board is as large as one column of panels allows. It gives up a little of its size if that makes
    /// room for another of the wanted columns.
    static BoardLayout forStudy(QSize page, int columnsWanted);
};

} // namespace adoube

#pragma once

#include "board/board_side.h"
#include "board/board_style.h"
#include "game/game.h"
#include "text/notation.h"

#include <QPageLayout>
#include <QPageRanges>

class QPagedPaintDevice;

namespace adoube {

/// A game set as a chess book sets it. It can be printed on any thread.
struct GamePrintout {
    Game game;
    BoardSide bottom = BoardSide::South;
    BoardStyle style;
    Notation notation = Notation::Algebraic;

    /// False if the device would not take it. No ranges means every page.
    bool print(QPagedPaintDevice& device, const QPageRanges& ranges = {}) const;
    QByteArray toPdf(const QPageLayout& paper, const QPageRanges& ranges = {}) const;
};

/// Letter where that is the custom, and else A4.
QPageLayout usualPaper();

} // namespace adoube

#pragma once

#include "board/board_side.h"
#include "board/board_style.h"
#include "game/game.h"
#include "text/notation.h"

#include <QPageLayout>
#include <QPageRanges>

class QPagedPaintDevice;

namespace adoube {

/// A game to be printed in the style of a chess book, with its comments, variations and diagrams. It holds
/// copies of all that it needs, so it can be printed on any thread.
struct GamePrintout {
    Game game;
    /// The side at the bottom of the diagrams, which must be South or North.
    BoardSide bottom = BoardSide::South;
    BoardStyle style;
    Notation notation = Notation::Algebraic;

    /// Prints the pages in `ranges`, which count from 1, or all pages if it is empty. Returns false if the
    /// device fails.
    bool print(QPagedPaintDevice& device, const QPageRanges& ranges = {}) const;
    /// Returns the contents of a PDF file with the pages in `ranges`, or all pages if it is empty.
    QByteArray toPdf(const QPageLayout& paper, const QPageRanges& ranges = {}) const;
};

/// Returns portrait Letter paper if the system's locale is of the United States, Canada or Mexico, and A4
/// otherwise.
QPageLayout defaultPaper();

} // namespace adoube

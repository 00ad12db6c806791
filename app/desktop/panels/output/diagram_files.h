#pragma once

#include "board/board_scene.h"
#include "board/board_side.h"
#include "board/board_style.h"

#include <QImage>

namespace adoube {

/// A board as the window shows it. It can be drawn on any thread.
struct Diagram {
    BoardScene scene;
    BoardSide bottom = BoardSide::South;
    BoardStyle style;

    QImage toImage() const;
    QByteArray toPng() const;
    /// Holds only shapes, so it needs no font.
    QByteArray toSvg() const;
};

} // namespace adoube

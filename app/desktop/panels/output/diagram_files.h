#pragma once

#include "board/board_scene.h"
#include "board/board_side.h"
#include "board/board_style.h"

#include <QImage>

namespace adoube {

/// A picture of one chess position, for saving or copying. It holds copies of all that it needs, so it can be
/// drawn on any thread.
struct Diagram {
    BoardScene scene;
    BoardSide bottom = BoardSide::South;
    BoardStyle style;

    /// Returns an image of 1024 by 1024 pixels.
    QImage toImage() const;
    /// Returns that image as the contents of a PNG file.
    QByteArray toPng() const;
    /// Returns the contents of an SVG file. Its text is drawn as outlines, so a viewer needs no font.
    QByteArray toSvg() const;
};

} // namespace adoube

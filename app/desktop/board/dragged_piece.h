#pragma once

#include "board/piece_traits.h"

#include <QWidget>

namespace adoube {

/// The man being dragged. He floats over the whole window, so that the edge of the board does not cut him.
class DraggedPiece : public QWidget {
public:
    DraggedPiece(PiecePixmaps pictures, BoardPiece piece, int side, QWidget* window);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PiecePixmaps pictures_;
    BoardPiece piece_;
};

} // namespace adoube

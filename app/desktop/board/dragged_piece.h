#pragma once

#include "board/piece_set.h"

#include <QWidget>

namespace adoube {

/// The man being dragged. He floats over the whole window, so that the edge of the board does not cut him.
class DraggedPiece : public QWidget {
public:
    DraggedPiece(PieceSet pieces, Piece piece, int side, QWidget* window);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PieceSet pieces_;
    Piece piece_;
};

} // namespace adoube

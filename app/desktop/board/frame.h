#pragma once

#include "board/animation.h"
#include "board/board_scene.h"
#include "board/promotion.h"

class QRegion;

namespace adoube {

/// Everything on the board at one instant. Comparing two tells what to repaint and what to announce.
struct BoardFrame {
    BoardScene scene;
    Bitboard away;   ///< men not painted on their squares
    Bitboard ghosts; ///< men painted faintly
    Bitboard selected;
    Bitboard destinations;
    Bitboard hovered;
    Bitboard premove;
    Bitboard cursor;
    std::vector<Sprite> sprites;
    std::optional<PromotionPicker> picker;
};

QRegion changedRegion(const BoardFrame& before, const BoardFrame& after, const BoardGeometry& geometry);

} // namespace adoube

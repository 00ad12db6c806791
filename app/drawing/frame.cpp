#include "drawing/frame.h"

#include <QRegion>

namespace adoube {
namespace {

Bitboard checkedSquares(const BoardScene& scene) {
    return scene.check ? Bitboard(*scene.check) : Bitboard();
}

QRegion regionOfShapes(const std::vector<Shape>& shapes, const BoardGeometry& geometry) {
    QRegion region;
    for (const Shape& shape : shapes)
        region += (geometry.rectOf(shape.from) | geometry.rectOf(shape.to)).toAlignedRect();
    return region;
}

QRegion regionOfSprites(const std::vector<Sprite>& sprites, const BoardGeometry& geometry) {
    QRegion region;
    for (const Sprite& sprite : sprites)
        region += geometry.rectAround(sprite.center).toAlignedRect().adjusted(-1, -1, 1, 1);
    return region;
}

} // namespace

QRegion changedRegion(const BoardFrame& before, const BoardFrame& after, const BoardGeometry& geometry) {
    if (before.picker != after.picker || before.scene.pattern != after.scene.pattern ||
        before.scene.labels != after.scene.labels || before.scene.thrones != after.scene.thrones)
        return QRectF(geometry.rect).toAlignedRect();

    Bitboard squares =
        changedSquares(before.scene.pieces, after.scene.pieces) |
        changedSquares(before.scene.removed, after.scene.removed) |
        (before.scene.lastMove ^ after.scene.lastMove) | (before.scene.capped ^ after.scene.capped) |
        (before.scene.target ^ after.scene.target) | (before.scene.touched ^ after.scene.touched) |
        (before.scene.frozen ^ after.scene.frozen) |
        (checkedSquares(before.scene) ^ checkedSquares(after.scene));
    for (const auto& badge : {before.scene.badge, after.scene.badge}) {
        if (badge && before.scene.badge != after.scene.badge)
            squares |= badge->square;
    }
    for (const auto marks :
         {&BoardFrame::arriving, &BoardFrame::ghosts, &BoardFrame::selected, &BoardFrame::destinations,
          &BoardFrame::hovered, &BoardFrame::premove, &BoardFrame::cursor})
        squares |= before.*marks ^ after.*marks;

    QRegion region;
    for (const Square square : squares)
        region += geometry.rectOf(square).toAlignedRect();
    for (const auto shapes : {&BoardScene::shapes, &BoardScene::hints}) {
        if (before.scene.*shapes != after.scene.*shapes)
            region += regionOfShapes(before.scene.*shapes, geometry) +
                      regionOfShapes(after.scene.*shapes, geometry);
    }
    if (before.sprites != after.sprites)
        region += regionOfSprites(before.sprites, geometry) + regionOfSprites(after.sprites, geometry);
    return region;
}

} // namespace adoube

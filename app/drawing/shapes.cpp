#include "drawing/shapes.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace adoube {
namespace {

constexpr float shapeOpacity = 0.78F;
constexpr float hintOpacity = 0.45F;

/// Returns an arrow as one outline, so that no part of a translucent arrow is painted twice. `tipGap` is how
/// far the tip stops short of the line's end. It and the constants are measured in squares.
QPainterPath arrowPath(const QLineF& line, qreal squareSize, qreal tipGap) {
    // The arrow starts off centre, so that it does not hide the piece.
    constexpr qreal tail = 0.3;
    constexpr qreal shaft = 0.085;
    constexpr qreal barb = 0.25;
    const qreal tip = line.length() / squareSize - tipGap;
    const qreal neck = tip - 0.4;

    QPainterPath path({neck, -shaft});
    path.lineTo(neck, -barb);
    path.lineTo(tip, 0);
    path.lineTo(neck, barb);
    path.lineTo(neck, shaft);
    const qreal start = std::min(tail, neck - 2 * shaft);
    path.arcTo(QRectF(start, -shaft, 2 * shaft, 2 * shaft), 270, -180);
    path.closeSubpath();
    return QTransform::fromTranslate(line.x1(), line.y1())
        .rotate(-line.angle())
        .scale(squareSize, squareSize)
        .map(path);
}

QPainterPath circlePath(QPointF center, qreal squareSize) {
    QPainterPath path;
    for (const qreal radius : {0.475 * squareSize, 0.405 * squareSize})
        path.addEllipse(center, radius, radius);
    return path;
}

void paintShapeList(QPainter& painter, const BoardGeometry& geometry, const std::vector<Shape>& shapes,
                    float opacity) {
    for (const Shape& shape : shapes) {
        const QLineF line(geometry.rectOf(shape.from).center(), geometry.rectOf(shape.to).center());
        if (painter.hasClipping() &&
            !painter.clipBoundingRect().intersects(geometry.rectOf(shape.from) | geometry.rectOf(shape.to)))
            continue;
        // Arrows that end on the same square stop short, so that their heads do not overlap.
        const bool crowded = std::ranges::any_of(shapes, [&](const Shape& other) {
            return other.to == shape.to && other.from != shape.from && !other.isCircle();
        });
        // An arrow between neighbouring squares lies on the pieces, where a pale one would be lost.
        const bool isShort = !shape.isCircle() && line.length() < 1.5 * geometry.squareSize();
        painter.fillPath(shape.isCircle() ? circlePath(line.p1(), geometry.squareSize())
                                          : arrowPath(line, geometry.squareSize(), crowded ? 0.2 : 0.06),
                         inkOf(shape.color, isShort ? shapeOpacity : opacity));
    }
}

} // namespace

QColor inkOf(ShapeColor color, float opacity) {
    constexpr EnumArray<ShapeColor, QRgb, 4> inks{{0x238049, 0xc9372c, 0x2563c4, 0xf0a50a}};
    QColor ink(inks[color]);
    ink.setAlphaF(opacity);
    return ink;
}

ShapeColor shapeColorFor(Qt::KeyboardModifiers modifiers) {
    const bool red = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool blue = modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier | Qt::GroupSwitchModifier);
    if (red)
        return blue ? ShapeColor::Yellow : ShapeColor::Red;
    return blue ? ShapeColor::Blue : ShapeColor::Green;
}

void toggleShape(std::vector<Shape>& shapes, Shape shape) {
    const bool wasPresent = std::ranges::find(shapes, shape) != shapes.end();
    std::erase_if(shapes,
                  [&](const Shape& other) { return other.from == shape.from && other.to == shape.to; });
    if (!wasPresent)
        shapes.push_back(shape);
}

void paintShapes(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene) {
    paintShapeList(painter, geometry, scene.hints, hintOpacity);
    paintShapeList(painter, geometry, scene.shapes, shapeOpacity);
}

} // namespace adoube

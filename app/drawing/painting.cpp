#include "drawing/painting.h"

#include "drawing/shapes.h"
#include "drawing/square_names.h"

#include <QHash>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QThreadStorage>
#include <cmath>

namespace adoube {
namespace {

constexpr qreal ghostOpacity = 0.3;
constexpr qreal frozenOpacity = 0.5;
/// On squares narrower than this many pixels, coordinates would be too small to read.
constexpr qreal smallestLetteredSquare = 32;

QColor translucent(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

QRectF scaledAboutCenter(const QRectF& rect, qreal factor) {
    const qreal inset = rect.width() * (1 - factor) / 2;
    return rect.adjusted(inset, inset, -inset, -inset);
}

/// Fills without antialiasing, which would leave seams between neighbouring squares.
void fillSquares(QPainter& painter, const BoardGeometry& geometry, Bitboard squares, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Qt hands a taller fill to its thread pool and waits, which takes long while an engine keeps the cores
    // busy.
    constexpr int tallest = 64;
    for (const Square square : squares) {
        for (QRect rest = geometry.rectOf(square).toRect(); rest.isValid(); rest.setTop(rest.top() + tallest))
            painter.fillRect(rest.left(), rest.top(), rest.width(), std::min(rest.height(), tallest), color);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Returns the text as an outline whose origin is on the baseline. An outline can have any size, and a
/// diagram that holds it needs no font.
QPainterPath glyphPath(const QString& text, qreal size) {
    // Making an outline is slow, and there are only a few dozen different texts.
    static QThreadStorage<QHash<QString, QPainterPath>> outlines;
    QPainterPath& path = outlines.localData()[text];
    if (path.isEmpty()) {
        QFont font;
        font.setPixelSize(100);
        font.setWeight(QFont::DemiBold);
        path.addText(0, 0, font, text);
    }
    return QTransform::fromScale(size / 100, size / 100).map(path);
}

Bitboard squaresAlong(BoardSide side) {
    constexpr EnumArray<BoardSide, Bitboard, 4> edges{
        {Bitboard(Rank::First), Bitboard(File::A), Bitboard(Rank::Eighth), Bitboard(File::H)}};
    return edges[side];
}

void paintCoordinates(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                      Bitboard squares) {
    if (!style.coordinates || geometry.squareSize() < smallestLetteredSquare)
        return;
    const SquareNames names{style.squareNames, geometry.bottom};
    const QColor ink = paletteOf(style.colors).ink;
    const qreal size = 0.18 * geometry.squareSize();
    const qreal margin = 0.04 * geometry.squareSize();
    const auto inkOn = [&](Square square) { return translucent(ink, isLight(square) ? 0.8F : 1.0F); };
    const auto labelAlong = [&](BoardSide edge, Square square) {
        const bool isRank = edge == BoardSide::South || edge == BoardSide::North;
        return isRank ? names.label(fileOf(square)) : names.label(rankOf(square));
    };
    const BoardSide left = leftOf(geometry.bottom);
    for (const Square square : squares& squaresAlong(left)) {
        const QPainterPath label = glyphPath(labelAlong(left, square), size);
        const QPointF origin = geometry.rectOf(square).topLeft() + QPointF(margin, margin + 0.82 * size);
        painter.fillPath(label.translated(origin), inkOn(square));
    }
    // A descriptive label such as "QKt" is too wide for the corner, so it is made to fit below the piece.
    const qreal fileSize = style.squareNames ? 0.65 * size : size;
    const qreal baseline = style.squareNames ? 0.1 * size : 0.3 * size;
    for (const Square square : squares& squaresAlong(geometry.bottom)) {
        const QPainterPath label = glyphPath(labelAlong(geometry.bottom, square), fileSize);
        const QPointF inset(margin + label.boundingRect().right(), baseline);
        painter.fillPath(label.translated(geometry.rectOf(square).bottomRight() - inset), inkOn(square));
    }
}

void paintCheck(QPainter& painter, const QRectF& rect) {
    // In a PDF, Qt turns a gradient of opacity into a flat colour, so translucent discs are stacked instead.
    if (painter.paintEngine()->type() == QPaintEngine::Pdf) {
        for (int layer = 0; layer < 20; ++layer) {
            QPainterPath disc;
            disc.addEllipse(scaledAboutCenter(rect, 1 - 0.03 * layer));
            painter.fillPath(disc, QColor(240, 30, 20, 30));
        }
        return;
    }
    QRadialGradient glow(rect.center(), 0.64 * rect.width());
    glow.setStops({{0.0, QColor(255, 40, 25)},
                   {0.35, QColor(240, 30, 20, 240)},
                   {0.7, QColor(220, 25, 20, 115)},
                   {1.0, QColor(200, 20, 20, 0)}});
    painter.fillRect(rect, glow);
}

void paintDestinations(QPainter& painter, const BoardGeometry& geometry, const BoardFrame& frame,
                       const QColor& color) {
    for (const Square square : frame.destinations & ~frame.hovered) {
        const QRectF rect = geometry.rectOf(square);
        QPainterPath mark;
        if (frame.scene.pieces.occupied().contains(square)) {
            mark.addEllipse(scaledAboutCenter(rect, 0.98));
            mark.addEllipse(scaledAboutCenter(rect, 0.8));
        } else {
            mark.addEllipse(scaledAboutCenter(rect, 0.28));
        }
        painter.fillPath(mark, translucent(color, 0.55F));
    }
}

constexpr QRgb conditionColor = 0xb3261e;

/// Marks the square on which mate must be given. Only its corners are drawn, so that its tint and its piece
/// stay visible.
void paintTarget(QPainter& painter, const QRectF& square) {
    const QRectF rect = scaledAboutCenter(square, 0.88);
    QPainterPath corners;
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const QPointF inward = 0.55 * (rect.center() - corner);
        corners.moveTo(corner + QPointF(inward.x(), 0));
        corners.lineTo(corner);
        corners.lineTo(corner + QPointF(0, inward.y()));
    }
    painter.strokePath(corners, QPen(QColor(conditionColor), 0.06 * square.width(), Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
}

/// Marks the piece that must give mate with the paper cap that was traditional at these odds.
void paintCap(QPainter& painter, const QRectF& square) {
    QPainterPath cap;
    cap.moveTo(0.5, 0.025);
    cap.lineTo(0.665, 0.275);
    cap.quadTo(0.5, 0.35, 0.335, 0.275);
    cap.closeSubpath();
    cap = QTransform::fromScale(square.width(), square.height()).map(cap).translated(square.topLeft());
    painter.fillPath(cap, QColor(conditionColor));
    painter.strokePath(
        cap, QPen(QColor(0xfaf6ec), 0.025 * square.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// The badge stays inside its square, so that it is never cut off at the edge of the board.
void paintBadge(QPainter& painter, const QRectF& square, const Badge& badge) {
    const qreal radius = 0.175 * square.width();
    const QPointF centre = square.topRight() + 1.1 * QPointF(-radius, radius);
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    painter.fillPath(disc, badge.color);
    painter.strokePath(disc, QPen(Qt::white, 0.1 * radius));
    const QPainterPath glyph = glyphPath(badge.text, (badge.text.size() > 1 ? 1.2 : 1.45) * radius);
    painter.fillPath(glyph.translated(centre - glyph.boundingRect().center()), Qt::white);
}

void paintTouched(QPainter& painter, const QRectF& square, const QColor& color) {
    painter.fillRect(square, translucent(color, 0.5F));
    QPainterPath outline;
    outline.addRect(scaledAboutCenter(square, 0.93));
    painter.strokePath(outline,
                       QPen(color, 0.07 * square.width(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

/// The squares are a shade darker than the light ones, so that white pieces still stand out.
void paintPlainSquares(QPainter& painter, const BoardGeometry& geometry, const BoardPalette& palette) {
    const QRectF board = geometry.rect;
    const qreal width = std::max(1.0, std::round(geometry.squareSize() / 48));
    painter.fillRect(board, translucent(palette.dark, 0.3F));
    for (int line = 1; line < 8; ++line) {
        const qreal at = std::round(line * geometry.squareSize() - width / 2);
        painter.fillRect(QRectF(board.left() + at, board.top(), width, board.height()), palette.dark);
        painter.fillRect(QRectF(board.left(), board.top() + at, board.width(), width), palette.dark);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintThrone(QPainter& painter, const QRectF& square, const QColor& color) {
    QPainterPath frame;
    frame.addRoundedRect(scaledAboutCenter(square, 0.88), 0.1 * square.width(), 0.1 * square.width());
    painter.fillPath(frame, translucent(color, 0.2F));
    painter.strokePath(frame, QPen(color, 0.035 * square.width()));
}

/// A long text is made smaller, so that the label stays inside its square.
void paintLabel(QPainter& painter, const QRectF& square, const QString& text) {
    const qreal side = square.width();
    const qreal size = std::min(0.19 * side, 0.86 * side / glyphPath(text, 1).boundingRect().width());
    const QPainterPath glyphs = glyphPath(text, size);
    QRectF plate(0, 0, glyphs.boundingRect().width() + 0.12 * side, 0.26 * side);
    plate.moveCenter({square.center().x(), square.bottom() - 0.15 * side});
    QPainterPath outline;
    outline.addRoundedRect(plate, 0.07 * side, 0.07 * side);
    painter.fillPath(outline, QColor(0x1d, 0x1b, 0x18, 225));
    painter.fillPath(
        glyphs.translated(plate.center() + QPointF(-glyphs.boundingRect().center().x(), 0.35 * size)),
        Qt::white);
}

void paintMarks(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                const BoardFrame& frame) {
    const BoardPalette palette = paletteOf(style.colors);
    const Bitboard active = frame.selected | frame.hovered | frame.premove;
    fillSquares(painter, geometry, frame.scene.lastMove & ~active, palette.lastMove);
    fillSquares(painter, geometry, frame.premove & ~frame.selected, translucent(palette.premove, 0.55F));
    fillSquares(painter, geometry, frame.selected, translucent(palette.selection, 0.5F));
    fillSquares(painter, geometry, frame.hovered, translucent(palette.selection, 0.33F));
    for (const Throne& throne : frame.scene.thrones)
        paintThrone(painter, geometry.rectOf(throne.square), throne.color);
    for (const Square square : frame.scene.touched)
        paintTouched(painter, geometry.rectOf(square), palette.selection);
    // The coordinates are painted again where a tint has covered them.
    paintCoordinates(painter, geometry, style, frame.scene.lastMove | frame.scene.touched | active);
    for (const Square square : frame.scene.target)
        paintTarget(painter, geometry.rectOf(square));
    if (frame.scene.check)
        paintCheck(painter, geometry.rectOf(*frame.scene.check));
    paintDestinations(painter, geometry, frame, palette.selection);
}

void paintPieces(QPainter& painter, const BoardGeometry& geometry, const BoardFrame& frame,
                 const PiecePainter& paintPiece) {
    const qreal solid = painter.opacity();
    painter.setOpacity(solid * ghostOpacity);
    for (const Square square : frame.scene.removed.occupied())
        paintPiece(painter, *frame.scene.removed.pieceAt(square), geometry.rectOf(square));
    for (const Square square : frame.scene.pieces.occupied() & ~frame.arriving) {
        const qreal opacity = frame.scene.frozen.contains(square) ? frozenOpacity : 1;
        painter.setOpacity(solid * (frame.ghosts.contains(square) ? ghostOpacity : opacity));
        paintPiece(painter, *frame.scene.pieces.pieceAt(square), geometry.rectOf(square));
        if (frame.scene.capped.contains(square))
            paintCap(painter, geometry.rectOf(square));
    }
    for (const Sprite& sprite : frame.sprites) {
        painter.setOpacity(solid * sprite.opacity);
        paintPiece(painter, sprite.piece, geometry.rectAround(sprite.center));
    }
    painter.setOpacity(solid);
}

/// Paints the keyboard cursor as a light line within a dark one, which stands out on any square.
void paintCursor(QPainter& painter, const QRectF& square) {
    const qreal size = square.width();
    QPainterPath outline;
    outline.addRoundedRect(scaledAboutCenter(square, 0.91), 0.07 * size, 0.07 * size);
    painter.strokePath(outline, QPen(QColor(0x1d1b18), 0.08 * size));
    painter.strokePath(outline, QPen(Qt::white, 0.04 * size));
}

void paintPicker(QPainter& painter, const BoardGeometry& geometry, const PromotionPicker& picker,
                 const PiecePainter& paintPiece) {
    fillSquares(painter, geometry, wholeBoard, QColor(24, 18, 12, 115));
    const qreal radius = 0.12 * geometry.squareSize();
    QPainterPath card;
    card.addRoundedRect(geometry.rectOf(picker.to) | geometry.rectOf(picker.squareOf(picker.kinds.back())),
                        radius, radius);
    painter.fillPath(card, QColor(0xf4efe4));
    QPainterPath current;
    current.addRoundedRect(scaledAboutCenter(geometry.rectOf(picker.squareOf(picker.current)), 0.93),
                           0.7 * radius, 0.7 * radius);
    painter.fillPath(current, QColor(0xdda43c));
    for (const PieceKind kind : picker.kinds) {
        const QRectF rect = geometry.rectOf(picker.squareOf(kind));
        paintPiece(painter, {picker.army, kind},
                   scaledAboutCenter(rect, kind == picker.current ? 0.94 : 0.82));
    }
}

} // namespace

void paintSquares(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                  SquarePattern pattern) {
    const BoardPalette palette = paletteOf(style.colors);
    // The whole board is filled with the light colour first, so that no viewer of a vector file shows gaps
    // between the squares.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(geometry.rect, palette.light);
    if (pattern == SquarePattern::Chequered)
        fillSquares(painter, geometry, darkSquares, palette.dark);
    else
        paintPlainSquares(painter, geometry, palette);
    paintCoordinates(painter, geometry, style, wholeBoard);
}

void paintFrame(QPainter& painter, const BoardGeometry& geometry, const BoardStyle& style,
                const BoardFrame& frame, const PiecePainter& paintPiece) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, geometry, style, frame);
    paintPieces(painter, geometry, frame, paintPiece);
    for (const SquareLabel& label : frame.scene.labels)
        paintLabel(painter, geometry.rectOf(label.square), label.text);
    paintShapes(painter, geometry, frame.scene);
    if (const auto& badge = frame.scene.badge)
        paintBadge(painter, geometry.rectOf(badge->square), *badge);
    if (frame.picker)
        paintPicker(painter, geometry, *frame.picker, paintPiece);
    else if (frame.cursor.any())
        paintCursor(painter, geometry.rectOf(frame.cursor.first()));
}

QRect switchToDevicePixels(QPainter& painter, const QRect& area) {
    const QRectF exact = painter.deviceTransform().mapRect(QRectF(area));
    painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    const int side = qRound(exact.width());
    return {exact.topLeft().toPoint(), QSize(side, side)};
}

} // namespace adoube

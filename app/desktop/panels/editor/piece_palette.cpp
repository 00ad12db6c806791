#include "panels/editor/piece_palette.h"

#include "board/dragged_piece.h"
#include "board/piece_names.h"
#include "look/icons.h"
#include "look/parts.h"
#include "look/tile_button.h"
#include "scenes/chess_pieces.h"

#include <QApplication>
#include <QButtonGroup>
#include <QMouseEvent>
#include <QPainter>

namespace adoube {
namespace {

// The ids of the tiles: White's men, Black's men, then these two.
constexpr int menOfOneColor = static_cast<int>(allRoles.size());
constexpr int pointerTileId = 2 * menOfOneColor;
constexpr int eraserTileId = pointerTileId + 1;

Piece manOfTile(int id) {
    return {static_cast<Color>(id / menOfOneColor), static_cast<Role>(id % menOfOneColor)};
}

TileButton* makeToolTile(const QString& name, const char* icon) {
    return new TileButton(name, [icon](QPainter& painter, const QRect& rect) {
        painter.fillRect(rect, QApplication::palette().alternateBase());
        lineIcon(icon).paint(&painter, rect.adjusted(grid, grid, -grid, -grid));
    });
}

} // namespace

PiecePalette::PiecePalette(const BoardStyle& style)
    : pieces_(PieceSet::loadOrDefault(style.pieceFolder)), tiles_(new QButtonGroup(this)) {
    setAccessibleName(tr("Men"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    tiles_->addButton(makeToolTile(tr("Move men"), "pointer"), pointerTileId);
    tiles_->addButton(makeToolTile(tr("Erase men"), "trash"), eraserTileId);
    layout->addWidget(tiles_->button(pointerTileId), 0, 0);
    layout->addWidget(tiles_->button(eraserTileId), 1, 0);
    // On a square's colour, where the black men show in the dark theme too.
    const QColor ground = paletteOf(style.colors).light;
    for (int id = 0; id < pointerTileId; ++id) {
        const Piece man = manOfTile(id);
        auto* tile = new TileButton(nameOf(man), [this, man, ground](QPainter& painter, const QRect& rect) {
            painter.fillRect(rect, ground);
            painter.drawPixmap(rect.topLeft(), pieces_.pixmap(man, rect.width(), devicePixelRatioF()));
        });
        tile->installEventFilter(this);
        tiles_->addButton(tile, id);
        layout->addWidget(tile, indexOf(man.color), 1 + indexOf(man.role));
    }
    tiles_->button(pointerTileId)->setChecked(true);
    setFocusProxy(tiles_->button(pointerTileId));
}

std::optional<Piece> PiecePalette::chosenMan() const {
    return tiles_->checkedId() < pointerTileId ? std::optional(manOfTile(tiles_->checkedId())) : std::nullopt;
}

bool PiecePalette::isErasing() const {
    return tiles_->checkedId() == eraserTileId;
}

bool PiecePalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    auto* tile = qobject_cast<QAbstractButton*>(watched);
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const Piece man = manOfTile(tiles_->id(tile));
    const QPoint point = mouse.globalPosition().toPoint();
    if (mouse.buttons() == Qt::LeftButton) {
        if (!carried_.isNull() || !tile->rect().contains(mouse.position().toPoint()))
            carry(man, point);
    } else if (carried_) {
        delete carried_;
        if (mouse.button() == Qt::LeftButton)
            emit pieceDropped(man, point);
    }
    return false;
}

void PiecePalette::carry(Piece man, QPoint globalPoint) {
    if (!carried_) {
        const auto pictures = [set = pieces_](BoardPiece shown, int size) {
            return set.pixmap(chessPieceOf(shown), size, 1);
        };
        carried_ = new DraggedPiece(pictures, boardPieceOf(man), carriedSize_, window());
    }
    carried_->move(window()->mapFromGlobal(globalPoint) - carried_->rect().center());
    carried_->show();
}

} // namespace adoube

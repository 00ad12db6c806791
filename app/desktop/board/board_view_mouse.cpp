// The left button moves men, the right one draws and cancels, and the wheel steps.

#include "board/board_view.h"
#include "board/dragged_piece.h"
#include "board/shapes.h"

#include <QMetaMethod>
#include <QMouseEvent>

namespace adoube {
namespace {

constexpr qreal dragThreshold = 3;
/// A carried man is a little larger, as if lifted.
constexpr qreal liftScale = 1.08;

} // namespace

void BoardView::mousePressEvent(QMouseEvent* event) {
    cursorOn_ = false;
    hovered_ = boardGeometry().squareUnder(event->position());
    if (event->button() == Qt::LeftButton)
        pressLeft(event->position());
    else if (event->button() == Qt::RightButton)
        pressRight(*event);
    else
        event->ignore();
    refresh();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = boardGeometry().squareUnder(event->position());
    // A dialog or another program can swallow a release.
    if (grip_ && !event->buttons().testFlag(Qt::LeftButton))
        release();
    if (!event->buttons().testFlag(Qt::RightButton))
        sketch_.reset();

    if (grip_)
        drag(event->position());
    else if (sketch_ && hovered_)
        sketch_->shape.to = *hovered_;
    else if (picker_ && hovered_)
        picker_->current = picker_->kindAt(*hovered_).value_or(picker_->current);
    refresh();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    hovered_ = boardGeometry().squareUnder(event->position());
    if (event->button() == Qt::LeftButton && grip_)
        drop(event->position());
    else if (event->button() == Qt::RightButton && sketch_)
        finishSketch();
    refresh();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    refresh();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const int angle = -event->angleDelta().y();
    // A preview that nobody steps lets the page under it scroll.
    if (angle == 0 || !isSignalConnected(QMetaMethod::fromSignal(&BoardView::stepRequested))) {
        event->ignore();
        return;
    }
    if (grip_)
        return;
    if ((angle < 0) != (wheelAngle_ < 0))
        wheelAngle_ = 0;
    wheelAngle_ += angle;
    const int plies = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep;
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    if (plies != 0)
        emit stepRequested(plies);
}

void BoardView::pressLeft(QPointF point) {
    if (sketch_ || !hovered_) {
        cancelInput();
        return;
    }
    const Square square = *hovered_;
    if (input_ == BoardInput::Edit) {
        selected_ = canPickUp(square) ? hovered_ : std::nullopt;
        grip_ = Grip{square, point};
        return;
    }
    touch(square);
    const bool wasSelected = selected_ == square;
    // A man who cannot move is not lifted, but a drag of him is still answered.
    const bool isStuck = input_ == BoardInput::Move && !picker_ &&
                         scene_.pieces.occupied().contains(square) && !destinations().contains(square);
    if (const auto from = selected_; isRefusal(square))
        emit moveRefused(*from, square);
    choose(square);
    if (selected_ == square || isStuck)
        grip_ = Grip{square, point, wasSelected};
}

void BoardView::pressRight(const QMouseEvent& event) {
    const bool wasBusy = hasInputInProgress();
    cancelInput();
    if (!hovered_ || event.buttons().testFlag(Qt::LeftButton))
        return;
    if (input_ == BoardInput::Edit)
        emit squareCleared(*hovered_);
    else if (shapesEditable_)
        sketch_ = Sketch{{*hovered_, *hovered_, shapeColorFor(event.modifiers())}, wasBusy};
}

void BoardView::drag(QPointF point) {
    grip_->strayed = grip_->strayed || hovered_ != grip_->square;
    if (!selected_ || (!grip_->dragging && QLineF(grip_->origin, point).length() < dragThreshold))
        return;
    grip_->dragging = true;
    if (!draggedPiece_) {
        const int side = 2 * qRound(boardGeometry().squareSize() * liftScale / 2);
        draggedPiece_ = new DraggedPiece(pictures_, *scene_.pieces.pieceAt(*selected_), side, window());
    }
    draggedPiece_->move(mapTo(window(), point.toPoint()) -
                        QPoint(draggedPiece_->width(), draggedPiece_->height()) / 2);
    draggedPiece_->show();
}

void BoardView::drop(QPointF point) {
    const Grip grip = *grip_;
    const std::optional<Square> target = hovered_;
    const bool editing = input_ == BoardInput::Edit;
    const bool allowed = target && (editing || destinations().contains(*target));
    const bool carried = selected_.has_value();
    const BoardPieces before = scene_.pieces;
    release();

    if (target == grip.square) {
        // A hand that shook within the square still meant a click.
        if (editing && !grip.strayed)
            emit squareClicked(grip.square);
        else if (!editing && carried && !grip.wasSelected && !grip.strayed)
            selected_ = grip.square;
        return;
    }
    if (target && !allowed && input_ == BoardInput::Move)
        emit moveRefused(grip.square, *target);
    if (!carried)
        return;
    if (allowed) {
        beginMove(grip.square, *target, Arrival::Seen);
    } else if (editing) {
        seenMove_ = BoardMove{grip.square, grip.square};
        emit squareCleared(grip.square);
    }
    if (scene_.pieces == before && !picker_)
        snapBack(grip.square, point);
}

void BoardView::snapBack(Square home, QPointF point) {
    BoardAnimation animation;
    animation.addGlide(*scene_.pieces.pieceAt(home), boardGeometry().toBoard(point), home);
    animate(std::move(animation));
}

void BoardView::finishSketch() {
    Sketch sketch = *std::exchange(sketch_, {});
    if (!hovered_)
        return;
    sketch.shape.to = *hovered_;
    if (sketch.cancelledInput && sketch.shape.isCircle())
        return;
    toggleShape(scene_.shapes, sketch.shape);
    emit shapesChanged(scene_.shapes);
}

} // namespace adoube

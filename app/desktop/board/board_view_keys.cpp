// This file holds BoardView's keyboard input. While the keyboard cursor is off, the view leaves the keys to
// the window, which uses them to step through the game and to type moves.

#include "board/board_view.h"

#include <QKeyEvent>

namespace adoube {
namespace {

std::optional<QPoint> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

bool isPressKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
}

bool isClearKey(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

} // namespace

void BoardView::showCursor() {
    // At first the cursor is on the king's pawn of the player at the bottom.
    constexpr EnumArray<BoardSide, Square, 4> start{{Square::E2, Square::B5, Square::E7, Square::G4}};
    showCursorAt(selected_.value_or(cursor_.value_or(start[bottom_])));
}

void BoardView::showCursorAt(Square square) {
    cursor_ = square;
    cursorOn_ = true;
    if (picker_)
        picker_->current = picker_->kindAt(square).value_or(picker_->current);
    setFocus();
    refresh();
}

std::optional<Square> BoardView::cursorSquare() const {
    if (!cursorOn_)
        return std::nullopt;
    return picker_ ? picker_->squareOf(picker_->current) : cursor_;
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event)) {
        event->ignore();
        return;
    }
    const int key = event->key();
    if (key == Qt::Key_Escape && hasInputInProgress())
        cancelInput();
    else if (key == Qt::Key_Escape)
        cursorOn_ = false;
    else if (picker_)
        pressPickerKey(key);
    else if (cursorOn_)
        pressCursorKey(key);
    else
        showCursor();
    refresh();
}

void BoardView::focusInEvent(QFocusEvent* event) {
    focusReason_ = event->reason();
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/) {
    refresh();
}

void BoardView::noteFocusChange(const QWidget* previous, const QWidget* current) {
    if (current != this)
        return;
    // Qt also gives Tab as the reason when the focus comes from a widget that was hidden or disabled.
    const bool wasForced = previous != nullptr && (!previous->isVisible() || !previous->isEnabled());
    if (!wasForced && (focusReason_ == Qt::TabFocusReason || focusReason_ == Qt::BacktabFocusReason))
        showCursor();
    refresh();
}

bool BoardView::wantsKey(const QKeyEvent& event) const {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int key = event.key();
    if (key == Qt::Key_Escape)
        return cursorOn_ || hasInputInProgress();
    if (picker_)
        return directionOfKey(key) || isPressKey(key) || promotionOfKey(key);
    if (directionOfKey(key))
        return cursorOn_ || event.modifiers().testFlag(Qt::ShiftModifier);
    return cursorOn_ && (isPressKey(key) || (isClearKey(key) && input_ == BoardInput::Edit));
}

std::optional<PieceKind> BoardView::promotionOfKey(int key) const {
    for (const PieceKind kind : picker_->kinds) {
        // Qt's code for a letter key is the code of the capital letter.
        for (const QChar letter : traits_.promotionKeys(kind)) {
            if (key == letter.unicode())
                return kind;
        }
    }
    return std::nullopt;
}

void BoardView::pressPickerKey(int key) {
    if (const std::optional<QPoint> direction = directionOfKey(key)) {
        const Square next = boardGeometry().neighbor(picker_->squareOf(picker_->current), *direction);
        picker_->current = picker_->kindAt(next).value_or(picker_->current);
    } else {
        promote(promotionOfKey(key).value_or(picker_->current));
    }
}

void BoardView::pressCursorKey(int key) {
    if (const std::optional<QPoint> direction = directionOfKey(key))
        cursor_ = boardGeometry().neighbor(*cursor_, *direction);
    else if (isClearKey(key))
        emit squareCleared(*cursor_);
    else
        pressSquare(*cursor_);
}

} // namespace adoube

#pragma once

#include "board/board_input.h"
#include "drawing/board_style.h"
#include "drawing/frame.h"
#include "drawing/piece_traits.h"

#include <QPointer>
#include <QWidget>

class QVariantAnimation;

namespace adoube {

/// Whether the pieces glide to a new scene or appear there at once.
enum class Transition : std::uint8_t { Animate, Jump };

/// The board widget. It shows a scene and reports what the user does with the mouse, the keyboard or a screen
/// reader. It knows no rules and no particular game: a piece moves only when the owner, which is the code
/// that listens to the signals, sets a new scene.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// `traits` supplies the pictures and spoken names of the pieces. For chess, pass chessPieceTraits().
    explicit BoardView(PieceTraits traits, QWidget* parent = nullptr);
    ~BoardView() override;

    const PieceTraits& pieceTraits() const { return traits_; }

    void setScene(const BoardScene& scene, Transition transition = Transition::Animate);
    const BoardScene& scene() const { return scene_; }

    /// Sets what the user may do. A change between Move and Premove keeps the premove and the selected piece.
    /// Any other change of mode cancels them.
    void setInput(BoardInput input, const MoveOptions& options = {});
    BoardInput input() const { return input_; }

    /// Turns the board so that this side is at the bottom. The default is South.
    void setOrientation(BoardSide bottom);
    BoardSide orientation() const { return bottom_; }

    void setBoardStyle(const BoardStyle& style);
    const BoardStyle& boardStyle() const { return style_; }

    /// Sets whether the right mouse button draws arrows and circles. It does by default, but never in Edit
    /// mode.
    void setShapesEditable(bool editable);

    /// Returns the area of the 64 squares in widget coordinates. It is the largest centred area whose squares
    /// are a whole number of pixels wide.
    QRect boardRect() const;
    QRect squareRect(Square square) const;

    /// Returns the stored premove, if there is one, and forgets it. The move may have become illegal.
    std::optional<BoardMove> takePremove();
    /// Cancels the selection, the drag, the promotion picker, the premove and any half-drawn shape.
    void cancelInput();
    std::optional<Square> selectedSquare() const { return selected_; }

    /// Takes the focus and shows the keyboard cursor, a frame around one square that the arrow keys then
    /// move.
    void showCursor();
    void showCursorAt(Square square);
    /// Returns the square of the keyboard cursor, or nothing while the cursor is off.
    std::optional<Square> cursorSquare() const;
    /// Acts as if the user had clicked that square.
    void pressSquare(Square square);

    /// Returns what is being painted now, with the selection and the state of any animation.
    const BoardFrame& frame() const { return frame_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Emitted when the user has entered a move in Move or Edit mode. To accept it, set a new scene.
    void moveRequested(adoube::BoardMove move);
    /// Emitted in Move mode when the user presses a piece of any army, unless the press captures it or
    /// castles with it. It serves the touch-move rule.
    void pieceTouched(adoube::Square square);
    /// Emitted in Move mode when the user tries to move a piece to a square that MoveOptions does not allow.
    void moveRefused(adoube::Square from, adoube::Square to);
    /// Emitted with all of the scene's shapes after the user has added, recoloured or removed one. The view
    /// has already changed its own scene.
    void shapesChanged(std::vector<adoube::Shape> shapes);
    /// Emitted when the wheel is turned. A positive number asks to go forwards through the game, and a
    /// negative one back.
    void stepRequested(int plies);
    /// Emitted only in Edit mode, when a square is clicked or pressed with the keyboard.
    void squareClicked(adoube::Square square);
    /// Emitted only in Edit mode, when the user asks to empty a square by a right click, by Delete or
    /// Backspace, or by dragging its piece off the board.
    void squareCleared(adoube::Square square);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Whether the user has already seen the piece reach its square, so that the move needs no animation.
    enum class Arrival : std::uint8_t { Unseen, Seen };

    /// The state of the left mouse button, from its press on a square until its release.
    struct LeftPress {
        Square square;
        /// Where the button went down, in widget coordinates.
        QPointF origin;
        /// Whether the square was selected before the press. If so, a click deselects it.
        bool wasSelected = false;
        bool dragging = false;
        /// Whether the pointer has left the square at any time since the press.
        bool hasLeftSquare = false;
    };

    /// The arrow or circle that is being drawn while the right mouse button is held.
    struct ShapeDraft {
        Shape shape;
        /// Whether the press cancelled other input. If so, a plain click draws no circle.
        bool cancelledInput = false;
    };

    // board_view.cpp
    BoardGeometry boardGeometry() const { return {boardRect(), bottom_}; }
    void animate(BoardAnimation animation);
    void stopAnimation();

    // board_view_moves.cpp
    /// Says whether choosing this square would send the selected piece where it may not go.
    bool isRefusal(Square square) const;
    bool canPickUp(Square square) const;
    /// Returns the squares to which the selected piece may move. There are none in Edit mode.
    Bitboard destinations() const;
    bool hasInputInProgress() const;
    /// Deselects the piece, ends any drag and closes the promotion picker.
    void deselect();
    /// Emits pieceTouched() if a press on this square counts as touching a piece. If the piece that was
    /// touched before can go to this square, it is selected instead.
    void touch(Square square);
    /// Handles a chosen square: picks a promotion, moves there, selects its piece, or else cancels.
    void choose(Square square);
    /// Submits the move, or opens the promotion picker if the user must choose a piece first.
    void beginMove(Square from, Square to, Arrival arrival);
    void promote(PieceKind kind);
    /// Stores the move as the premove, or emits moveRequested().
    void submit(BoardMove move, Arrival arrival);

    // board_view_mouse.cpp
    void pressLeft(QPointF point);
    void pressRight(const QMouseEvent& event);
    void drag(QPointF point);
    void drop(QPointF point);
    /// Animates a piece that was dropped at `point` back to its square.
    void snapBack(Square home, QPointF point);
    void finishShape();

    // board_view_keys.cpp
    bool wantsKey(const QKeyEvent& event) const;
    std::optional<PieceKind> promotionOfKey(int key) const;
    void pressPickerKey(int key);
    void pressCursorKey(int key);
    void noteFocusChange(const QWidget* previous, const QWidget* current);

    // board_view_painting.cpp
    BoardFrame currentFrame() const;
    /// Rebuilds the frame, repaints what has changed and tells screen readers. Call it after every change of
    /// state.
    void refresh();
    void updatePointerShape();
    /// Returns the cached picture of the empty board, `side` device pixels wide.
    const QPixmap& background(int side);

    BoardScene scene_;
    BoardStyle style_;
    PieceTraits traits_;
    PiecePixmaps pictures_;
    BoardSide bottom_ = BoardSide::South;
    BoardInput input_ = BoardInput::None;
    MoveOptions options_;
    bool shapesEditable_ = true;

    std::optional<Square> selected_;
    std::optional<Square> hovered_;
    std::optional<LeftPress> leftPress_;
    std::optional<ShapeDraft> shapeDraft_;
    std::optional<PromotionPicker> picker_;
    std::optional<BoardMove> premove_;
    /// A requested move that the user has already seen. It is not animated when its scene arrives.
    std::optional<BoardMove> seenMove_;
    QPointer<QWidget> draggedPiece_;
    /// The turn of the wheel that has not yet added up to a step, in eighths of a degree.
    int wheelAngle_ = 0;

    /// The square of the keyboard cursor, which is remembered while the cursor is off.
    std::optional<Square> cursor_;
    bool cursorOn_ = false;
    Qt::FocusReason focusReason_ = Qt::NoFocusReason;

    BoardAnimation animation_;
    QVariantAnimation* progress_;
    BoardFrame frame_;
    QPixmap background_;
};

} // namespace adoube

#pragma once

#include "board/board_input.h"
#include "board/board_style.h"
#include "board/frame.h"
#include "board/piece_traits.h"

#include <QPointer>
#include <QWidget>

class QVariantAnimation;

namespace adoube {

enum class Transition : std::uint8_t { Animate, Jump };

/// Shows a scene and reports what the user does to it. A man moves only when the owner sets a new scene.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(PieceTraits traits, QWidget* parent = nullptr);
    ~BoardView() override;

    const PieceTraits& pieceTraits() const { return traits_; }

    void setScene(const BoardScene& scene, Transition transition = Transition::Animate);
    const BoardScene& scene() const { return scene_; }

    /// Passing between Move and Premove keeps the premove and the man in hand; any other change drops them.
    void setInput(BoardInput input, const MoveOptions& options = {});
    BoardInput input() const { return input_; }

    void setOrientation(BoardSide bottom);
    BoardSide orientation() const { return bottom_; }

    void setBoardStyle(const BoardStyle& style);
    const BoardStyle& boardStyle() const { return style_; }

    /// On by default. Shapes are never drawn in Edit mode.
    void setShapesEditable(bool editable);

    /// The largest board centred in the widget whose squares are a whole number of pixels wide.
    QRect boardRect() const;
    QRect squareRect(Square square) const;

    /// Returns the premove and forgets it. It may have become illegal.
    std::optional<BoardMove> takePremove();
    /// Drops the selection, the drag, the promotion, the premove and a half-drawn shape.
    void cancelInput();
    std::optional<Square> selectedSquare() const { return selected_; }

    /// Takes the focus and turns the square cursor on, which then has the arrow keys.
    void showCursor();
    void showCursorAt(Square square);
    /// Nothing while the cursor is off.
    std::optional<Square> cursorSquare() const;
    /// Does what a click on that square does.
    void pressSquare(Square square);

    const BoardFrame& frame() const { return frame_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void moveRequested(adoube::BoardMove move);
    /// While a move is awaited, a man of either side was pressed, other than to take him.
    void pieceTouched(adoube::Square square);
    /// A man was dragged or sent to a square that he may not go to.
    void moveRefused(adoube::Square from, adoube::Square to);
    void shapesChanged(std::vector<adoube::Shape> shapes);
    void stepRequested(int plies);
    /// Only in Edit mode.
    void squareClicked(adoube::Square square);
    /// Only in Edit mode: a right click, the Delete key, or a man dragged off the board.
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
    /// Whether the user has already seen the man reach his square.
    enum class Arrival : std::uint8_t { Unseen, Seen };

    /// The left button, held since it went down on a square.
    struct Grip {
        Square square;
        QPointF origin;
        bool wasSelected = false;
        bool dragging = false;
        bool strayed = false; ///< has been over another square
    };

    /// The right button, likewise.
    struct Sketch {
        Shape shape;
        bool cancelledInput = false; ///< so a mere click has done its work, and draws no circle
    };

    // board_view.cpp
    BoardGeometry boardGeometry() const { return {boardRect(), bottom_}; }
    void animate(BoardAnimation animation);
    void stopAnimation();

    // board_view_moves.cpp
    /// Whether choosing it sends the selected man where he may not go.
    bool isRefusal(Square square) const;
    bool canPickUp(Square square) const;
    Bitboard destinations() const;
    bool hasInputInProgress() const;
    void release();
    void touch(Square square);
    void choose(Square square);
    void beginMove(Square from, Square to, Arrival arrival);
    void promote(PieceKind kind);
    void submit(BoardMove move, Arrival arrival);

    // board_view_mouse.cpp
    void pressLeft(QPointF point);
    void pressRight(const QMouseEvent& event);
    void drag(QPointF point);
    void drop(QPointF point);
    void snapBack(Square home, QPointF point);
    void finishSketch();

    // board_view_keys.cpp
    bool wantsKey(const QKeyEvent& event) const;
    std::optional<PieceKind> promotionOfKey(int key) const;
    void pressPickerKey(int key);
    void pressCursorKey(int key);
    void noteFocusChange(const QWidget* previous, const QWidget* current);

    // board_view_painting.cpp
    BoardFrame currentFrame() const;
    void refresh();
    void updatePointerShape();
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
    std::optional<Grip> grip_;
    std::optional<Sketch> sketch_;
    std::optional<PromotionPicker> picker_;
    std::optional<BoardMove> premove_;
    std::optional<BoardMove> seenMove_; ///< requested, and not to be animated when its scene comes
    QPointer<QWidget> draggedPiece_;
    int wheelAngle_ = 0;

    std::optional<Square> cursor_; ///< remembered while it is off
    bool cursorOn_ = false;
    Qt::FocusReason focusReason_ = Qt::NoFocusReason;

    BoardAnimation animation_;
    QVariantAnimation* progress_;
    BoardFrame frame_;
    QPixmap background_;
};

} // namespace adoube

#include "board/board_view.h"

#include "board/accessibility.h"

#include <QApplication>
#include <QVariantAnimation>

namespace adoube {
namespace {

constexpr int animationMilliseconds = 200;

bool isForPlaying(BoardInput input) {
    return input == BoardInput::Move || input == BoardInput::Premove;
}

} // namespace

BoardView::BoardView(PieceTraits traits, QWidget* parent)
    : QWidget(parent),
      traits_(std::move(traits)),
      pictures_(traits_.loadPictures({})),
      progress_(new QVariantAnimation(this)) {
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    progress_->setStartValue(0.0);
    progress_->setEndValue(1.0);
    progress_->setDuration(animationMilliseconds);
    // The pieces start quickly and slow down as they land.
    QEasingCurve easing(QEasingCurve::BezierSpline);
    easing.addCubicBezierSegment({0.3, 0.1}, {0.2, 1}, {1, 1});
    progress_->setEasingCurve(easing);
    connect(progress_, &QVariantAnimation::valueChanged, this, &BoardView::refresh);
    connect(progress_, &QVariantAnimation::finished, this, [this] {
        seenMove_.reset();
        stopAnimation();
    });
    connect(qApp, &QApplication::focusChanged, this, &BoardView::noteFocusChange);
}

BoardView::~BoardView() {
    // ~QWidget gives up the focus, which would call noteFocusChange() after the members are destroyed.
    disconnect(qApp, nullptr, this, nullptr);
    delete draggedPiece_;
}

void BoardView::setScene(const BoardScene& scene, Transition transition) {
    const BoardPieces before = scene_.pieces;
    if (scene.pattern != scene_.pattern)
        background_ = {};
    scene_ = scene;
    const Bitboard changed = changedSquares(before, scene_.pieces);
    if ((selected_ && changed.contains(*selected_)) || (picker_ && changed.contains(picker_->from)))
        deselect();
    if (premove_ && changed.contains(premove_->from))
        premove_.reset();

    const std::optional<BoardMove> seen = changed.any() ? std::exchange(seenMove_, {}) : std::nullopt;
    if (transition == Transition::Jump) {
        stopAnimation();
    } else if (changed.any()) {
        BoardAnimation animation(before, scene_.pieces, traits_.isPromotion);
        if (seen)
            animation.omitMove(seen->from, seen->to);
        animation.continueFrom(animation_, progress_->currentValue().toReal(), scene_.pieces);
        animate(std::move(animation));
    }
    refresh();
}

void BoardView::setInput(BoardInput input, const MoveOptions& options) {
    const BoardInput previous = std::exchange(input_, input);
    options_ = options;
    if (input != previous && !(isForPlaying(input) && isForPlaying(previous)))
        cancelInput();
    // A piece that is held, or was selected for a premove, stays selected even if it now has no move.
    const bool cannotMove =
        selected_ && !canPickUp(*selected_) && !leftPress_ && previous != BoardInput::Premove;
    if (cannotMove || (picker_ && !options_.destinations[picker_->from].contains(picker_->to)))
        deselect();
    refresh();
}

void BoardView::setOrientation(BoardSide bottom) {
    if (std::exchange(bottom_, bottom) == bottom)
        return;
    background_ = {};
    hovered_.reset();
    refresh();
    update();
}

void BoardView::setBoardStyle(const BoardStyle& style) {
    if (style == style_)
        return;
    if (style.pieceFolder != style_.pieceFolder)
        pictures_ = traits_.loadPictures(style.pieceFolder);
    style_ = style;
    background_ = {};
    stopAnimation();
    update();
}

void BoardView::setShapesEditable(bool editable) {
    shapesEditable_ = editable;
    if (!editable)
        shapeDraft_.reset();
    refresh();
}

QRect BoardView::boardRect() const {
    const int side = std::max(1, std::min(width(), height()) / 8) * 8;
    return {(width() - side) / 2, (height() - side) / 2, side, side};
}

QRect BoardView::squareRect(Square square) const {
    return boardGeometry().rectOf(square).toRect();
}

QSize BoardView::sizeHint() const {
    return {480, 480};
}

QSize BoardView::minimumSizeHint() const {
    return {160, 160};
}

void BoardView::hideEvent(QHideEvent* /*event*/) {
    // A hidden widget does not receive the release of a button that is held.
    deselect();
    shapeDraft_.reset();
    stopAnimation();
}

void BoardView::animate(BoardAnimation animation) {
    if (animation.empty() || !style_.animated || !isVisible()) {
        stopAnimation();
        return;
    }
    progress_->stop();
    animation_ = std::move(animation);
    progress_->start();
    refresh();
}

void BoardView::stopAnimation() {
    progress_->stop();
    animation_ = {};
    refresh();
}

} // namespace adoube

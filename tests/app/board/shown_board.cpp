#include "shown_board.h"

#include "notation/letters.h"
#include "rules/legal_moves.h"

#include <QAbstractAnimation>
#include <QScreen>
#include <QTest>

namespace adoube::test {

MoveOptions optionsOf(const Position& position) {
    MoveOptions options{.promotionKinds = chessPromotionKinds(), .autoPromotion = pieceKindOf(Role::Queen)};
    for (const Move move : legalMoves(position)) {
        options.destinations[move.from()] |= move.to() | Bitboard(move.landing());
        if (move.promotion())
            options.promotingPawns |= move.from();
    }
    return options;
}

ShownBoard::ShownBoard(PieceTraits traits) : view(std::move(traits), &window) {
    view.setBoardStyle({.animated = false});
    window.resize(480, 480);
    view.setGeometry(37, 37, 400, 400);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
    view.setFocus();
    moveTo({1, 1});
}

ShownBoard::ShownBoard(const QString& fen) : ShownBoard(chessPieceTraits()) {
    position = positionOf(fen);
    QObject::connect(&view, &BoardView::moveRequested, &view, [this](BoardMove request) {
        requested << QString::fromStdString(nameOf(request.from) + nameOf(request.to));
        if (request.promotion)
            requested.last() += QChar(letterOf(chessRoleOf(*request.promotion))).toLower();
        if (const auto move = findMove(position, request.from, request.to, chessRoleOf(request.promotion));
            move && accepting)
            play(*move);
    });
    showPosition();
}

void ShownBoard::showPosition() {
    const auto check = position.inCheck() ? std::optional(position.king(position.turn())) : std::nullopt;
    view.setScene({boardPiecesOf(position.board()), lastMove, check});
    view.setInput(BoardInput::Move, optionsOf(position));
}

void ShownBoard::play(const QString& san) {
    play(moveOf(position, san));
}

void ShownBoard::play(Move move) {
    position.play(move);
    lastMove = move.from() | Bitboard(move.landing());
    showPosition();
}

void ShownBoard::restyle(void (*change)(BoardStyle&)) {
    BoardStyle style = view.boardStyle();
    change(style);
    view.setBoardStyle(style);
}

QPoint ShownBoard::at(Square square) const {
    return view.mapToParent(view.squareRect(square).center());
}

void ShownBoard::press(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers keys) const {
    QTest::mousePress(window.windowHandle(), button, keys, point);
    QCoreApplication::processEvents();
}

void ShownBoard::moveTo(QPoint point) const {
    QTest::mouseMove(window.windowHandle(), point);
}

void ShownBoard::release(QPoint point, Qt::MouseButton button) const {
    QTest::mouseRelease(window.windowHandle(), button, {}, point);
}

void ShownBoard::click(Square square, Qt::MouseButton button) const {
    press(at(square), button);
    release(at(square), button);
}

void ShownBoard::carry(Square from, Square to) const {
    press(at(from));
    moveTo((at(from) + at(to)) / 2);
    moveTo(at(to));
}

void ShownBoard::drag(Square from, Square to) const {
    carry(from, to);
    release(at(to));
}

void ShownBoard::draw(Square from, Square to, Qt::KeyboardModifiers keys) const {
    press(at(from), Qt::RightButton, keys);
    moveTo(at(to));
    release(at(to), Qt::RightButton);
}

void ShownBoard::type(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers) const {
    for (const Qt::Key key : keys)
        QTest::keyClick(window.windowHandle(), key, modifiers);
}

QImage ShownBoard::screen() const {
    QCoreApplication::processEvents();
    return window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
}

QImage ShownBoard::imageOf(Square square) const {
    return screen().copy(view.squareRect(square).translated(view.pos()));
}

QColor ShownBoard::colorAt(Square square, qreal x, qreal y) const {
    const QImage image = imageOf(square);
    return image.pixelColor(qRound(x * image.width()), qRound(y * image.height()));
}

QColor ShownBoard::bareColor(Square square) const {
    const BoardPalette palette = paletteOf(view.boardStyle().colors);
    return isLight(square) ? palette.light : palette.dark;
}

QAbstractAnimation& ShownBoard::animation() const {
    return *view.findChild<QAbstractAnimation*>();
}

bool ShownBoard::isAnimating() const {
    return animation().state() != QAbstractAnimation::Stopped;
}

} // namespace adoube::test

#include "page/player_strip.h"

#include "look/parts.h"
#include "page/clock_face.h"
#include "pgn/comment_commands.h"
#include "text/game_labels.h"

#include <QApplication>
#include <QPainter>

namespace adoube {
namespace {

constexpr int capturedSize = 20;

} // namespace

PlayerStrip::PlayerStrip(Form form, QWidget* parent) : QWidget(parent), form_(form), clock_(new ClockFace) {
    QHBoxLayout* row = makeRow(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    row->addWidget(clock_);
    if (form == Form::Card)
        row->setContentsMargins(grid, 0, grid, 0);
}

void PlayerStrip::showPlayer(const Workspace& workspace, Color color) {
    const Document& document = workspace.document();
    const Game& game = document.game();
    const std::vector<NodeId> path = game.pathTo(document.cursor());
    const auto shown = [this] { return std::tuple(ruleset_, color_, name_, rating_, captures_, lead_); };
    const auto earlier = shown();
    color_ = color;
    ruleset_ = game.start().ruleset();
    name_ = GameLabels::player(game.tags(), color);
    rating_ = GameLabels::tag(game.tags(), color == Color::White ? "WhiteElo" : "BlackElo");
    if (rating_.toInt() <= 0)
        rating_.clear();
    const auto strength =
        workspace.playedGame() ? workspace.playedGame()->pairing().players[color].strength : std::nullopt;
    engineRating_ = strength ? std::optional(indexOf(*strength)) : std::nullopt;
    // The ratings of the levels have been measured only in chess.
    if (engineRating_ && ruleset_ == Ruleset::Chess)
        rating_ = QString::number(*engineRating_);
    toMove_ = document.position().turn() == color;
    captures_ = {};
    for (const NodeId id : path) {
        const Position& before = game.position(game.parent(id));
        if (const auto victim = before.capturedBy(game.move(id)); victim && before.turn() == color)
            ++captures_[*victim];
    }
    const Board& board = document.position().board();
    lead_ = board.material(color) - board.material(opposite(color));
    // Each of these calls sends screen readers an event, even if the text is the same.
    if (const QString name = rating_.isEmpty() ? name_ : name_ + " (" + rating_ + ')';
        name != accessibleName())
        setAccessibleName(name);
    if (const QString lead = lead_ > 0 ? tr("Ahead in material by %1").arg(lead_) : QString();
        lead != accessibleDescription())
        setAccessibleDescription(lead);
    showClock(workspace, path);
    // Usually only the ring that marks the turn has changed.
    update(shown() == earlier && form_ == Form::Line ? QRect(0, 0, 2 * grid + 2, height()) : rect());
}

void PlayerStrip::setBoardStyle(const BoardStyle& style) {
    pictures_ = Pictures(style);
    update();
}

void PlayerStrip::showClock(const Workspace& workspace, const std::vector<NodeId>& path) {
    const Document& document = workspace.document();
    const Game& game = document.game();
    const LiveGame* liveGame = workspace.playedGame();
    if (liveGame && liveGame->clock() && (workspace.liveGame() || document.cursor() == game.endOfLine())) {
        clock_->follow(*liveGame->clock(), color_);
        return;
    }
    const auto own = std::find_if(path.rbegin(), path.rend(),
                                  [&](NodeId id) { return game.position(id).turn() != color_; });
    const bool wasHidden = clock_->isHidden();
    clock_->showRecorded(own == path.rend() ? std::nullopt : clockOf(game.notes(*own).after));
    if (clock_->isHidden() != wasHidden)
        update();
}

void PlayerStrip::resizeEvent(QResizeEvent* /*event*/) {
    if (form_ == Form::Card)
        clock_->setFaceHeight(std::min(height() - 2 * grid, width() / 7));
}

void PlayerStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (form_ == Form::Card)
        paintCard(painter);
    else
        paintLine(painter);
}

QRect PlayerStrip::rectBeforeClock() const {
    QRect room = rect().adjusted(3 * grid / 2, 0, 0, 0);
    room.setRight(clock_->isVisible() ? clock_->x() - grid : width() - grid);
    return room;
}

int PlayerStrip::pictureSize() const {
    const int size = std::min(height() - 3 * grid, 8 * grid);
    return rectBeforeClock().width() >= size + 26 * grid ? size : 0;
}

QRect PlayerStrip::nameRect() const {
    const int size = pictureSize();
    return rectBeforeClock().adjusted(size > 0 ? size + 3 * grid / 2 : 0, 0, 0, 0);
}

void PlayerStrip::paintLine(QPainter& painter) const {
    const int captures = (clock_->isVisible() ? clock_->x() - 2 * grid : width()) - capturesWidth();
    paintCaptures(painter, {captures, height() / 2});
    paintName(painter, {0, 0, captures - grid, height()}, accessibleName());
}

void PlayerStrip::paintCard(QPainter& painter) const {
    const QPalette colors = QApplication::palette();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.base());
    painter.drawRoundedRect(rect(), grid, grid);
    if (const int size = pictureSize(); size > 0)
        painter.drawPixmap(
            rectBeforeClock().left(), (height() - size) / 2,
            roundedPixmap(pictures_.opponent(engineRating_, color_), {size, size}, devicePixelRatioF()));
    const QRect room = nameRect();
    painter.setClipRect(room.adjusted(-2, 0, 0, 0));
    const bool hasSecondLine = !rating_.isEmpty() || capturesWidth() > 0;
    constexpr int line = 3 * grid;
    paintName(painter, {room.left(), height() / 2 - (hasSecondLine ? line : line / 2), room.width(), line},
              name_);
    QRect written;
    painter.setFont(font());
    painter.setPen(colors.placeholderText().color());
    painter.drawText(QRect(room.left(), height() / 2 + 2, room.width(), line), Qt::AlignVCenter, rating_,
                     &written);
    paintCaptures(painter,
                  {rating_.isEmpty() ? room.left() : written.right() + grid, height() / 2 + 2 + line / 2});
}

void PlayerStrip::paintName(QPainter& painter, const QRect& room, const QString& text) const {
    const QPalette colors = QApplication::palette();
    // The disc has a ring when it is that player's turn.
    const QPointF centre(room.left() + grid, QRectF(room).center().y());
    painter.setPen(QPen(colors.placeholderText(), 1));
    painter.setBrush(color_ == Color::White ? QColor(0xfaf6ec) : QColor(0x161412));
    painter.drawEllipse(centre, 4.5, 4.5);
    if (toMove_) {
        painter.setPen(QPen(colors.link(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 7.25, 7.25);
    }
    const QRect rest = room.adjusted(3 * grid, 0, 0, 0);
    const bool isRoomy = text.size() * fontMetrics().averageCharWidth() * 5 / 4 < rest.width();
    painter.setFont(scaledFont(font(), isRoomy ? 1.15 : 1, QFont::DemiBold));
    painter.setPen(colors.text().color());
    texts_.draw(painter, rest, text);
}

int PlayerStrip::overlapStep() const {
    return width() < 60 * grid ? 4 : 7;
}

int PlayerStrip::capturesWidth() const {
    int total = 0;
    for (const int count : captures_)
        total += count > 0 ? capturedSize - 2 + (count - 1) * overlapStep() : 0;
    return (total > 0 ? total + grid + 2 : 0) +
           (lead_ > 0 ? fontMetrics().horizontalAdvance(QString("+%1").arg(lead_)) + grid : 0);
}

void PlayerStrip::paintCaptures(QPainter& painter, QPoint left) const {
    const QPalette colors = QApplication::palette();
    QRect tray(left.x(), left.y() - 3 * grid / 2, capturesWidth(), 3 * grid);
    if (lead_ > 0) {
        QRect written;
        painter.setFont(font());
        painter.setPen(colors.placeholderText().color());
        painter.drawText(tray, Qt::AlignRight | Qt::AlignVCenter, QString("+%1").arg(lead_), &written);
        tray.setRight(written.left() - grid);
    }
    if (tray.width() < capturedSize)
        return;

    // The captured pieces get a background, so that black pieces are visible in the dark theme.
    const bool dark = colors.window().color().lightness() < 128;
    painter.setPen(Qt::NoPen);
    painter.setBrush(dark && color_ == Color::White ? colors.placeholderText() : colors.alternateBase());
    painter.drawRoundedRect(tray, 6, 6);
    int x = tray.left() + grid / 2;
    for (const Role role : allRoles) {
        for (int i = 1; i <= captures_[role]; ++i) {
            painter.drawPixmap(x, tray.top() + 2,
                               pictures_.pieceSet().pixmap({opposite(color_), role}, capturedSize,
                                                           devicePixelRatioF(), ruleset_));
            x += i < captures_[role] ? overlapStep() : capturedSize - 2;
        }
    }
}

} // namespace adoube

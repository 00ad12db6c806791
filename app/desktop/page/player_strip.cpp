#include "page/player_strip.h"

#include "look/parts.h"
#include "page/clock_face.h"
#include "pgn/comment_commands.h"
#include "text/game_labels.h"

#include <QApplication>
#include <QPainter>

namespace adoube {

PlayerStrip::PlayerStrip(QWidget* parent) : QWidget(parent), clock_(new ClockFace) {
    QHBoxLayout* row = makeRow(this);
    row->addStretch();
    row->addWidget(clock_);
}

void PlayerStrip::showPlayer(const Workspace& workspace, Color color) {
    const Document& document = workspace.document();
    const Game& game = document.game();
    const std::vector<NodeId> path = game.pathTo(document.cursor());
    color_ = color;
    name_ = GameLabels::player(game.tags(), color);
    if (const QString rating = GameLabels::tag(game.tags(), color == Color::White ? "WhiteElo" : "BlackElo");
        rating.toInt() > 0)
        name_ += " (" + rating + ')';
    toMove_ = document.position().turn() == color;
    captures_ = {};
    for (const NodeId id : path) {
        const Position& before = game.position(game.parent(id));
        if (const auto victim = before.capturedBy(game.move(id)); victim && before.turn() == color)
            ++captures_[*victim];
    }
    const Board& board = document.position().board();
    lead_ = board.material(color) - board.material(opposite(color));
    setAccessibleName(name_);
    setAccessibleDescription(lead_ > 0 ? tr("Ahead in material by %1").arg(lead_) : QString());
    showClock(workspace, path);
    update();
}

void PlayerStrip::setPieces(const PieceSet& pieces) {
    pieces_ = pieces;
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
    clock_->showRecorded(own == path.rend() ? std::nullopt : clockOf(game.notes(*own).after));
}

void PlayerStrip::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int right = clock_->isVisible() ? clock_->x() - 2 * grid : width();
    if (lead_ > 0) {
        QRect taken;
        painter.setPen(colors.placeholderText().color());
        painter.drawText(QRect(0, 0, right, height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString("+%1").arg(lead_), &taken);
        right = taken.left() - grid;
    }
    right = paintCaptures(painter, right);

    // A disc shows the player's colour. It has a ring when it is that player's turn.
    const QPointF centre(grid, height() / 2.0);
    painter.setPen(QPen(colors.placeholderText(), 1));
    painter.setBrush(color_ == Color::White ? QColor(0xfaf6ec) : QColor(0x161412));
    painter.drawEllipse(centre, 4.5, 4.5);
    if (toMove_) {
        painter.setPen(QPen(colors.link(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 7.25, 7.25);
    }
    const QRect room(3 * grid, 0, right - 4 * grid, height());
    painter.setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    painter.setPen(colors.text().color());
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name_, Qt::ElideRight, room.width()));
}

int PlayerStrip::paintCaptures(QPainter& painter, int right) const {
    constexpr int size = 20;
    const int overlapped = width() < 60 * grid ? 4 : 7;
    int total = 0;
    for (const int count : captures_)
        total += count > 0 ? size - 2 + (count - 1) * overlapped : 0;
    if (total == 0)
        return right;

    // The captured pieces get a background, so that black pieces are visible in the dark theme.
    const QRect tray(right - total - grid - 2, (height() - 3 * grid) / 2, total + grid + 2, 3 * grid);
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    painter.setPen(Qt::NoPen);
    painter.setBrush(dark && color_ == Color::White ? QApplication::palette().placeholderText()
                                                    : QApplication::palette().alternateBase());
    painter.drawRoundedRect(tray, 6, 6);
    int x = tray.left() + grid / 2;
    for (const Role role : allRoles) {
        for (int i = 1; i <= captures_[role]; ++i) {
            painter.drawPixmap(x, tray.top() + 2,
                               pieces_.pixmap({opposite(color_), role}, size, devicePixelRatioF()));
            x += i < captures_[role] ? overlapped : size - 2;
        }
    }
    return tray.left();
}

} // namespace adoube

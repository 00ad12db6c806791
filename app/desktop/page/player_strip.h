#pragma once

#include "board/piece_set.h"
#include "workspace/workspace.h"

#include <QWidget>

namespace adoube {

class ClockFace;

/// The strip above or below the board that shows one player's name, captured pieces, material lead and clock.
class PlayerStrip : public QWidget {
    Q_OBJECT

public:
    explicit PlayerStrip(QWidget* parent);

    /// Shows the player of this colour at the workspace's current move. Call it again after any change.
    void showPlayer(const Workspace& workspace, Color color);
    /// Sets the images with which captured pieces are drawn.
    void setPieces(const PieceSet& pieces);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showClock(const Workspace& workspace, const std::vector<NodeId>& path);
    /// Paints the captured pieces leftward from x = `right`, and returns the x of their left edge.
    int paintCaptures(QPainter& painter, int right) const;

    Color color_ = Color::White;
    QString name_;
    ByRole<int> captures_;
    /// The player's material minus the opponent's, in pawns.
    int lead_ = 0;
    bool toMove_ = false;
    PieceSet pieces_;
    ClockFace* clock_;
};

} // namespace adoube

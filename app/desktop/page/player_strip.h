#pragma once

#include "board/piece_set.h"
#include "workspace/workspace.h"

#include <QWidget>

namespace adoube {

class ClockFace;

/// One player's name, captures, material lead and clock.
class PlayerStrip : public QWidget {
    Q_OBJECT

public:
    explicit PlayerStrip(QWidget* parent);

    void showPlayer(const Workspace& workspace, Color color);
    void setPieces(const PieceSet& pieces);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showClock(const Workspace& workspace, const std::vector<NodeId>& path);
    /// Paints leftward from `right`, and returns where it stopped.
    int paintCaptures(QPainter& painter, int right) const;

    Color color_ = Color::White;
    QString name_;
    ByRole<int> captures_;
    int lead_ = 0;
    bool toMove_ = false;
    PieceSet pieces_;
    ClockFace* clock_;
};

} // namespace adoube

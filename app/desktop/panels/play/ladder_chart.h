#pragma once

#include "learning/career.h"

#include <QWidget>

namespace adoube {

/// Plots the player's progress on the odds ladder (see LadderDialog). Each rung is a horizontal line, each
/// recent ladder game is a mark that shows its result, and a ring shows the rung of the next game.
class LadderChart : public QWidget {
    Q_OBJECT

public:
    /// `career` is the player's recorded games, oldest first. Those not played on the ladder are left out.
    explicit LadderChart(std::vector<CareerGame> career);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Paints each rung's name and line, and returns the x at which the names end.
    int paintRungs(QPainter& painter) const;
    /// Returns the y of a rung's line.
    qreal heightOf(Rung rung) const;

    Rung next_;
    std::vector<CareerGame> games_;
};

} // namespace adoube

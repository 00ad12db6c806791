#pragma once

#include "learning/career.h"

#include <QWidget>

namespace adoube {

/// The rungs, and the player's way up and down them: a mark for each of his latest games, and a ring for the
/// next.
class LadderChart : public QWidget {
    Q_OBJECT

public:
    explicit LadderChart(std::vector<CareerGame> career);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns where the names end.
    int paintRungs(QPainter& painter) const;
    qreal heightOf(Rung rung) const;

    Rung next_;
    std::vector<CareerGame> games_;
};

} // namespace adoube

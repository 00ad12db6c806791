#pragma once

#include "learning/career.h"
#include "scenes/pictures.h"

#include <QWidget>

namespace adoube {

/// Draws the ladder of one opponent: a rung for each of the odds, the largest at the bottom. The user's king
/// stands on the rung of the next game, and each rung has marks for the user's latest results there.
class LadderPicture : public QWidget {
    Q_OBJECT

public:
    /// `career` is the user's recorded games, oldest first.
    LadderPicture(std::vector<CareerGame> career, Pictures pictures);

    /// Sets the step that the user stands on.
    void setStep(const LadderStep& step);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the user's results on that rung against the present opponent, oldest first.
    std::vector<GameScore> scoresAt(Rung rung) const;
    /// Paints the odds, their name and the results to the right of the ladder, within `row`.
    void paintLegend(QPainter& painter, Rung rung, QRect row) const;

    std::vector<CareerGame> career_;
    Pictures pictures_;
    LadderStep step_;
};

} // namespace adoube

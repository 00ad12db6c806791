#pragma once

#include "learning/career.h"

#include <QDialog>

namespace adoube {

/// Shows the player's place on the odds ladder and estimated rating. On the ladder the built-in engine plays
/// at full strength and gives odds, which shrink after a win and grow after a loss; each step is a rung, and
/// the top rung has no odds. The dialog is accepted when the user wants to play the next game.
class LadderDialog : public QDialog {
    Q_OBJECT

public:
    LadderDialog(const std::vector<CareerGame>& career, QWidget* parent);
};

} // namespace adoube

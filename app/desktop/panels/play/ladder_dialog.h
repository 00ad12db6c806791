#pragma once

#include "learning/career.h"

#include <QDialog>

namespace adoube {

/// Where the player stands against the full strength. It is accepted to play the next game.
class LadderDialog : public QDialog {
    Q_OBJECT

public:
    LadderDialog(const std::vector<CareerGame>& career, QWidget* parent);
};

} // namespace adoube

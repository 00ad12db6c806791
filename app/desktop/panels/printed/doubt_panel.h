#pragma once

#include "panels/printed/open_score.h"
#include "settings/settings.h"

#include <QScrollArea>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace adoube {

/// Shows the doubts of an old score one at a time, each with its readings to choose from.
class DoubtPanel : public QScrollArea {
    Q_OBJECT

public:
    DoubtPanel(OpenScore& score, const Settings& settings);

    bool hasDoubts() const { return score_.score() && !doubts().empty(); }
    /// Round the game.
    void visitNext();

private:
    const std::vector<Doubt>& doubts() const { return score_.score()->reading.doubts; }
    bool isAtCursor(const Doubt& doubt) const;
    void refresh();
    void showOptions(const Doubt& doubt);

    OpenScore& score_;
    const Settings& settings_;
    std::size_t shown_ = 0;
    QLabel* count_;
    QLabel* cause_;
    QPushButton* next_;
    QVBoxLayout* options_;
};

} // namespace adoube

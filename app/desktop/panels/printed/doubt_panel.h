#pragma once

#include "panels/printed/printed_score_cursor.h"
#include "settings/settings.h"

#include <QScrollArea>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace adoube {

/// The panel for the doubts of a game read from an old book. A doubt is a place where the printed move is
/// ambiguous, illegal or otherwise uncertain. The panel shows one at a time, with a button for each move that
/// could be meant.
class DoubtPanel : public QScrollArea {
    Q_OBJECT

public:
    DoubtPanel(PrintedScoreCursor& score, const Settings& settings);

    /// Whether the current game is from a book and has any doubts, including those already settled.
    bool hasDoubts() const { return score_.score() && !doubts().empty(); }
    /// Goes to the doubt that is shown or, if the board is already there, to the next one. After the last
    /// doubt comes the first.
    void goToNextDoubt();

private:
    const std::vector<Doubt>& doubts() const { return score_.score()->reading.doubts; }
    bool isAtCursor(const Doubt& doubt) const;
    void refresh();
    void showOptions(const Doubt& doubt);

    PrintedScoreCursor& score_;
    const Settings& settings_;
    /// The index of the doubt that is shown.
    std::size_t shown_ = 0;
    QLabel* count_;
    QLabel* cause_;
    QPushButton* next_;
    QVBoxLayout* options_;
};

} // namespace adoube

#pragma once

#include "learning/exercise_set.h"
#include "settings/settings.h"
#include "workspace/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace adoube {

class ReviewGraph;
class ReviewTable;

/// The card that leads through a reviewed game: first a summary, and then each key moment with its cause. It
/// follows the cursor, so any criticised or praised move can be looked at. It is hidden until begin().
/// SidePane owns it.
class ReviewWalk : public QFrame {
    Q_OBJECT

public:
    ReviewWalk(Workspace& workspace, const Settings& settings);

    /// Shows the summary, at the start of the game. The game must have a review.
    void begin();
    void end();

signals:
    void walkingChanged(bool isWalking);
    /// Emitted with each new text, for a screen reader to speak.
    void said(const QString& text);
    /// The user wants to see these moves played from that node.
    void lineWanted(adoube::NodeId from, const std::vector<adoube::Move>& moves);
    void retryWanted(const adoube::ExerciseSet& exerciseSet);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void readGame();
    void refresh();
    void showSummary();
    void showMove(const ReviewedMove* reviewed);
    QString openingText() const;
    /// The winning chances before and after the move, and the time that it took.
    QString factsOf(NodeId id) const;
    /// The key moment before or after the cursor, if there is one.
    std::optional<NodeId> neighbour(int direction) const;
    /// The error or the praised move at the cursor, or null.
    const ReviewedMove* current() const;
    void showBetterLine();

    Document& document_;
    const Settings& settings_;
    std::optional<ReviewSummary> review_;
    /// The praised moves, the mistakes and the blunders, in order. If there are none, it has the
    /// inaccuracies.
    std::vector<NodeId> moments_;
    QLabel* heading_;
    QLabel* facts_;
    QLabel* text_;
    ReviewTable* table_;
    ReviewGraph* graph_;
    QPushButton* showWhy_;
    QPushButton* better_;
    QPushButton* retry_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace adoube

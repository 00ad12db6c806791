#pragma once

#include "review/review_notes.h"

#include <QWidget>
#include <map>

class QLabel;

namespace adoube {

/// A table of both players' accuracy, overall and by phase, and their counts of good and bad moves.
class ReviewTable : public QWidget {
    Q_OBJECT

public:
    ReviewTable();

    void setReview(const Game& game, const ReviewSummary& review);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Adds a name and an empty cell for each player. `half` is 0 for the left of the table, and 1 for the
    /// right.
    ByColor<QLabel*> addRow(const QString& name, int row, int half);

    std::vector<std::pair<QLabel*, Color>> heads_;
    ByColor<QLabel*> accuracy_;
    ByPhase<ByColor<QLabel*>> phases_;
    ByColor<QLabel*> praised_;
    std::map<Verdict, ByColor<QLabel*>> errors_;
};

} // namespace adoube

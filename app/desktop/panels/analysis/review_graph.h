#pragma once

#include "review/move_times.h"
#include "review/review_notes.h"

#include <QWidget>

namespace adoube {

/// Plots White's winning chances through a reviewed game, with a mark at each inaccuracy, mistake and
/// blunder, and below that the time of each move.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    ReviewGraph();

    /// `times` has an entry for each of the review's nodes.
    void setReview(const ReviewSummary& review, std::vector<std::optional<MoveTime>> times);
    /// Draws the cursor at this node. A node that is not in the review shows no cursor.
    void setCurrent(NodeId id);
    /// Returns where the node with this index in the review is plotted, in widget coordinates.
    QPointF pointOf(std::size_t index) const;

signals:
    /// Emitted with the nearest node when the user clicks or drags on the graph.
    void nodeChosen(adoube::NodeId id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    std::optional<std::size_t> indexOfNode(NodeId id) const;
    void paintBackground();
    void paintTimes(QPainter& painter) const;
    /// The height of the strip below the chances in which each move's time is a bar. It is 0 if no move has a
    /// time.
    qreal timesHeight() const;

    ReviewSummary review_;
    std::vector<std::optional<MoveTime>> times_;
    NodeId current_ = NodeId::Root;
    /// A cached picture of everything but the cursor, which makes stepping through the game cheap.
    QPixmap background_;
};

} // namespace adoube

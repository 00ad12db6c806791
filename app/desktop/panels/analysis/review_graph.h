#pragma once

#include "review/review_notes.h"

#include <QWidget>

namespace adoube {

/// White's winning chances through a game, with a mark at each error. A click or a drag goes to the move.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    ReviewGraph();

    void setReview(const ReviewSummary& review);
    void setCurrent(NodeId id);
    /// Of the review's node with that index.
    QPointF pointOf(std::size_t index) const;

signals:
    void nodeChosen(adoube::NodeId id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    std::optional<std::size_t> indexOfNode(NodeId id) const;
    void paintBackdrop();

    ReviewSummary review_;
    NodeId current_ = NodeId::Root;
    QPixmap backdrop_; ///< all but the cursor, so that a step is cheap
};

} // namespace adoube

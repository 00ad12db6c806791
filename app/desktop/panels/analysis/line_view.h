#pragma once

#include "search/request.h"

#include <QWidget>

namespace adoube {

/// Shows one engine line on a single row: its score, then as many moves as fit. The user can point at or
/// click each move.
class LineView : public QWidget {
    Q_OBJECT

public:
    LineView();

    /// Shows `line`, with `texts` as its formatted moves. The texts belong to the last moves of the line,
    /// because a line that shows a threat starts with a null move, which has no text.
    void setLine(const SearchLine& line, const QStringList& texts);
    void clear();
    /// Returns the rectangle of the move with this index in `texts`, or a null rectangle if it does not fit.
    QRect moveRect(qsizetype index) const;

signals:
    /// Emitted with the line up to and including the move under the mouse, or with an empty list when the
    /// mouse leaves the moves.
    void pointedAt(const std::vector<adoube::Move>& moves);
    /// Emitted with the line up to and including the move that was clicked.
    void chosen(const std::vector<adoube::Move>& moves);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QFont scoreFont() const;
    std::vector<QRect> cells() const;
    std::vector<Move> movesTo(std::optional<qsizetype> index) const;
    std::optional<qsizetype> indexAt(QPoint point) const;
    void pointAt(std::optional<qsizetype> index);

    SearchLine line_;
    QStringList texts_;
    std::optional<qsizetype> pointed_;
};

} // namespace adoube

#pragma once

#include "search/request.h"

#include <QWidget>

namespace adoube {

/// One of an engine's lines on a single row. Each move can be pointed at, and clicked.
class LineView : public QWidget {
    Q_OBJECT

public:
    LineView();

    /// `texts` are those of the line's last moves, since the pass before a threat has none.
    void setLine(const SearchLine& line, const QStringList& texts);
    void clear();
    /// Of the move with that text; null if there is no room for it.
    QRect moveRect(qsizetype index) const;

signals:
    /// With the line as far as that move; empty when the pointer leaves it.
    void pointedAt(const std::vector<adoube::Move>& moves);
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

#pragma once

#include <QWidget>
#include <optional>
#include <vector>

namespace adoube {

/// A line of one figure over some periods, with the peers' figure as a dashed line. Pointing at a period
/// names it, and a click or Enter chooses it.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    struct Point {
        QString period;
        double value = 0;
        std::optional<double> peerValue;
    };

    /// There must be at least two points. `unit` follows each number.
    TrendChart(std::vector<Point> points, QString unit);

    /// Where that point is plotted, in widget coordinates.
    QPointF placeOf(std::size_t index) const { return placeOf(index, points_[index].value); }

signals:
    void chosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(std::size_t index, double value) const;
    void paintAxes(QPainter& painter) const;
    void setCurrent(std::size_t index);

    std::vector<Point> points_;
    QString unit_;
    /// The lowest and highest rule, and the step between rules.
    double low_ = 0;
    double high_ = 0;
    double step_ = 1;
    std::size_t current_ = 0;
};

} // namespace adoube

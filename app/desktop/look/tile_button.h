#pragma once

#include <QAbstractButton>

#include <functional>

namespace adoube {

/// A small square picture that can be chosen. A ring marks the chosen one.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Fills the rectangle; the corners are rounded for it.
    using Face = std::function<void(QPainter&, const QRect&)>;

    TileButton(const QString& name, Face face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face face_;
};

} // namespace adoube

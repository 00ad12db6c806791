#pragma once

#include <QAbstractButton>

#include <functional>

namespace adoube {

/// A small, square, checkable button that shows a picture. A ring marks it while it is checked.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Paints the button's picture over the whole rectangle. The button rounds the corners afterwards.
    using PicturePainter = std::function<void(QPainter&, const QRect&)>;

    /// `name` is not painted. It serves as the tool tip and as the name for screen readers.
    TileButton(const QString& name, PicturePainter paintPicture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PicturePainter paintPicture_;
};

} // namespace adoube

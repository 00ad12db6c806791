#pragma once

#include <QAbstractButton>

namespace adoube {

/// A wide button with an icon, a title and a muted line below it.
class OfferButton : public QAbstractButton {
    Q_OBJECT

public:
    OfferButton(const QIcon& icon, QString title, const QString& detail);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString title_;
};

} // namespace adoube

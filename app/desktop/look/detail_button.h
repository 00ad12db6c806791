#pragma once

#include <QAbstractButton>

namespace adoube {

/// A wide, flat button for one entry in a list of things to do. It shows an icon, a title, and a line of
/// detail in muted text below the title.
class DetailButton : public QAbstractButton {
    Q_OBJECT

public:
    DetailButton(const QIcon& icon, QString title, const QString& detail);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString title_;
};

} // namespace adoube

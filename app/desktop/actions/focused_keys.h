#pragma once

#include <QObject>

namespace adoube {

/// The window's plain keys work the board. This gives them back to a button or a row of tabs that has the
/// focus, and lets Enter press a button.
class FocusedKeys : public QObject {
    Q_OBJECT

public:
    explicit FocusedKeys(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace adoube

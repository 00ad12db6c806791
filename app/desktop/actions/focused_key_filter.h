#pragma once

#include <QObject>

namespace adoube {

/// An event filter that lets the focused widget keep keys that are also shortcuts of the window. A focused
/// button gets Space, and a focused tab bar gets Left and Right; otherwise Space would start or stop
/// autoplay, and Left and Right would step through the game. It also makes Enter click a focused button.
class FocusedKeyFilter : public QObject {
    Q_OBJECT

public:
    /// The filter installs itself on each widget of `window` that gets the focus. It has no parent, so keep
    /// it as a member of the window.
    explicit FocusedKeyFilter(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace adoube

#include "actions/focused_key_filter.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>

namespace adoube {

FocusedKeyFilter::FocusedKeyFilter(QWidget& window) {
    connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && now->window() == &window)
            now->installEventFilter(this);
    });
}

bool FocusedKeyFilter::eventFilter(QObject* watched, QEvent* event) {
    const bool isOverride = event->type() == QEvent::ShortcutOverride;
    if (!isOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    if ((press.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    auto* button = qobject_cast<QAbstractButton*>(watched);
    const bool turnsTab = qobject_cast<QTabBar*>(watched) != nullptr &&
                          (press.key() == Qt::Key_Left || press.key() == Qt::Key_Right);
    if (isOverride && (turnsTab || (button != nullptr && press.key() == Qt::Key_Space))) {
        event->accept();
        return true;
    }
    if (isOverride || button == nullptr || (press.key() != Qt::Key_Return && press.key() != Qt::Key_Enter))
        return false;
    button->click();
    return true;
}

} // namespace adoube

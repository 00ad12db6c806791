#include "look/speaking_combo_box.h"

#include "look/announcer.h"

#include <QAccessible>
#include <QFocusEvent>

namespace adoube {

SpeakingComboBox::SpeakingComboBox() {
    connect(this, &QComboBox::textActivated, this, &SpeakingComboBox::say);
}

void SpeakingComboBox::focusInEvent(QFocusEvent* event) {
    QComboBox::focusInEvent(event);
    if (!QAccessible::isActive() || event->reason() == Qt::PopupFocusReason)
        return;
    const bool hasLabel =
        !QAccessible::queryAccessibleInterface(this)->relations(QAccessible::Label).isEmpty();
    say(hasLabel ? currentText() : accessibleName());
}

void SpeakingComboBox::say(const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    if (announcer_ == nullptr)
        announcer_ = new Announcer(this);
    announcer_->say(text);
}

} // namespace adoube

#include "page/announcer.h"

#include "page/speech.h"

#include <QAccessible>

namespace adoube {

Announcer::Announcer(const Document& document, const Settings& settings, QWidget* parent) : QLabel(parent) {
    setFixedSize(1, 1);
    connect(&document, &Document::cursorMoved, this, [this, &document, &settings] {
        if (std::exchange(announced_, document.position()) != document.position())
            say(Speech::move(document.game(), document.cursor(), settings.notation()));
    });
}

void Announcer::say(const QString& text) {
    if (due_.isEmpty())
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    due_ << text;
}

void Announcer::speak() {
    setAccessibleName(std::exchange(due_, {}).join(' '));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace adoube

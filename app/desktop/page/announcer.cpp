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
    if (pending_.isEmpty())
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    pending_ << text;
}

void Announcer::speak() {
    setAccessibleName(std::exchange(pending_, {}).join(' '));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace adoube

#include "look/announcer.h"

#include <QAccessibleWidget>

namespace adoube {

namespace {

QAccessibleInterface* notificationFor(const QString& /*className*/, QObject* object) {
    const bool isAnnouncement =
        object->isWidgetType() && qobject_cast<Announcer*>(object->parent()) != nullptr;
    return isAnnouncement ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification)
                          : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(notificationFor);
    // While it is hidden, showing its page does not announce the last text again.
    hide();
}

void Announcer::say(const QString& text) {
    if (pending_.isEmpty())
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    pending_ << text;
}

void Announcer::speak() {
    const QString text = std::exchange(pending_, {}).join(' ');
    if (!parentWidget()->isVisible())
        return;
    // A screen reader fetches the text some time after the event, so each of the last few has a child of its
    // own.
    constexpr int kept = 8;
    if (announcements_.size() < kept)
        announcements_.prepend(new QWidget(this));
    QWidget* announcement = announcements_.takeFirst();
    announcements_.append(announcement);
    announcement->setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(parentWidget(), text);
#else
    // This Qt has no announcements, and drops alerts on Linux. Orca does read a notification that appears.
    QAccessibleEvent event(announcement, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace adoube

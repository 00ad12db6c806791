#include "look/appearance_portal.h"

#include "jobs/background.h"

#include <QDBusMessage>

namespace adoube {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

AppearancePortal::AppearancePortal(QObject* parent) : QObject(parent) {
    // Without an address, D-Bus would try to launch a bus.
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (address.isEmpty())
        return;
    inBackground(
        pool_, this, [address] { return QDBusConnection::connectToBus(address, "appearance " + address); },
        [this](const QDBusConnection& bus) { ask(bus); });
}

void AppearancePortal::ask(QDBusConnection bus) {
    if (!bus.isConnected())
        return;
    // Qt looks up a slot's parameter types by name, and Qt 6.4 knows a type's name only after its first use.
    qRegisterMetaType<QDBusVariant>();
    // The signal is accepted from any sender. If one were named, Qt would block while it asks the bus who
    // owns the name.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(read, this, SLOT(onColorScheme(QDBusVariant)));
}

void AppearancePortal::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        onColorScheme(value);
}

void AppearancePortal::onColorScheme(const QDBusVariant& scheme) {
    // The reply to Read wraps the number in two variants, and the SettingChanged signal wraps it in one.
    QVariant number = scheme.variant();
    if (number.metaType() == QMetaType::fromType<QDBusVariant>())
        number = number.value<QDBusVariant>().variant();
    switch (number.toUInt()) {
    case 1: emit preferenceReported(Theme::Dark); break;
    case 2: emit preferenceReported(Theme::Light); break;
    default: emit preferenceReported(std::nullopt); break;
    }
}

} // namespace adoube

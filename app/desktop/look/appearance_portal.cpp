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
    // Qt finds the slots' types by name, which Qt 6.4 learns only when one is first used.
    qRegisterMetaType<QDBusVariant>();
    // From any sender: to name one, Qt would wait for the bus to say who owns the name.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(read, this, SLOT(takeScheme(QDBusVariant)));
}

void AppearancePortal::takeChange(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        takeScheme(value);
}

void AppearancePortal::takeScheme(const QDBusVariant& scheme) {
    // Read wraps the number twice, and SettingChanged once.
    QVariant number = scheme.variant();
    if (number.metaType() == QMetaType::fromType<QDBusVariant>())
        number = number.value<QDBusVariant>().variant();
    switch (number.toUInt()) {
    case 1: emit answered(Theme::Dark); break;
    case 2: emit answered(Theme::Light); break;
    default: emit answered(std::nullopt); break;
    }
}

} // namespace adoube

#include "driver/window_driver.h"
#include "support/files.h"
#include "support/test_runner.h"

#ifdef ADOUBE_HAS_DBUS

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QProcess>

namespace adoube::test {

/// A bus of its own, with a portal on it that prefers dark. It is the session bus while it lives.
class FakePortal : public QDBusVirtualObject {
public:
    FakePortal() : oldAddress_(qgetenv(addressVariable)) {
        writeFile(folder_.filePath("bus.conf"),
                  "<busconfig><listen>unix:path=" + folder_.filePath("bus").toUtf8() +
                      "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                      "<allow receive_sender='*'/></policy></busconfig>");
        daemon_.start("dbus-daemon",
                      {"--nofork", "--print-address", "--config-file", folder_.filePath("bus.conf")});
        if (!daemon_.waitForReadyRead())
            qFatal("dbus-daemon did not start");
        const QByteArray address = daemon_.readLine().trimmed();
        qputenv(addressVariable, address);
        bus_ = QDBusConnection::connectToBus(QString::fromUtf8(address), folder_.path());
        bus_->registerVirtualObject(path, this);
        bus_->registerService("org.freedesktop.portal.Desktop");
    }

    ~FakePortal() override {
        bus_->unregisterObject(path);
        QDBusConnection::disconnectFromBus(folder_.path());
        qputenv(addressVariable, oldAddress_);
        daemon_.terminate();
        daemon_.waitForFinished();
    }

    void announce(const QString& key, uint value) const {
        bus_->send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
                   << "org.freedesktop.appearance" << key << wrapped(value));
    }

    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override {
        return message.interface() == "org.freedesktop.portal.Settings" && message.member() == "Read" &&
               message.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
               connection.send(message.createReply(wrapped(wrapped(1U))));
    }

private:
    static constexpr auto addressVariable = "DBUS_SESSION_BUS_ADDRESS";
    static constexpr auto path = "/org/freedesktop/portal/desktop";

    static QVariant wrapped(const QVariant& value) { return QVariant::fromValue(QDBusVariant(value)); }

    QByteArray oldAddress_;
    QTemporaryDir folder_;
    QProcess daemon_;
    std::optional<QDBusConnection> bus_;
};

} // namespace adoube::test

#endif

namespace adoube::test {

class PortalTest : public QObject {
    Q_OBJECT

    static bool isDark() { return QApplication::palette().window().color().lightness() < 128; }

private slots:
    void theWindowFollowsTheDesktopUnlessAThemeIsChosen() {
#ifdef ADOUBE_HAS_DBUS
        if (installedProgram("dbus-daemon").isEmpty())
            QSKIP("dbus-daemon is not installed.");
        const FakePortal portal;
        const WindowDriver user;
        QVERIFY(user.waitUntil(isDark));
        portal.announce("color-scheme", 2);
        QVERIFY(user.waitUntil(std::not_fn(isDark)));
        portal.announce("color-scheme", 1);
        portal.announce("contrast", 2);
        QVERIFY(user.waitUntil(isDark));

        user.press(Command::Preferences);
        user.click("Light");
        QVERIFY(!isDark());
        user.click("Follow the system");
        QVERIFY(isDark());
        portal.announce("color-scheme", 0);
        QVERIFY(user.waitUntil(std::not_fn(isDark)));
#else
        QSKIP("Built without D-Bus.");
#endif
    }
};

ADOUBE_TEST(PortalTest)

} // namespace adoube::test

#include "portal_test.moc"

#pragma once

#include "look/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QThreadPool>

#include <optional>

namespace adoube {

/// Asks the freedesktop settings portal over D-Bus whether the user prefers a light or a dark theme, and
/// listens for changes. It connects in the background, and emits nothing if there is no session bus or no
/// portal. DesktopTheme owns it.
class AppearancePortal : public QObject {
    Q_OBJECT

public:
    explicit AppearancePortal(QObject* parent);

signals:
    /// Emitted with the first answer and after each change. The value is empty if the user has no preference.
    void preferenceReported(std::optional<adoube::Theme> preference);

private slots:
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
    void onColorScheme(const QDBusVariant& scheme);

private:
    void ask(QDBusConnection bus);

    /// Connecting to the bus can block, so it is done on this pool.
    QThreadPool pool_;
};

} // namespace adoube

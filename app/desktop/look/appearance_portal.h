#pragma once

#include "look/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QThreadPool>

#include <optional>

namespace adoube {

/// Asks the freedesktop portal for the colour scheme, and listens for changes. It never waits, and says
/// nothing where there is no session bus or no portal.
class AppearancePortal : public QObject {
    Q_OBJECT

public:
    explicit AppearancePortal(QObject* parent);

signals:
    /// With nothing if the user has no preference.
    void answered(std::optional<adoube::Theme> wish);

private slots:
    void takeChange(const QString& group, const QString& key, const QDBusVariant& value);
    void takeScheme(const QDBusVariant& scheme);

private:
    void ask(QDBusConnection bus);

    QThreadPool pool_;
};

} // namespace adoube

#pragma once

#include "document/document.h"
#include "settings/settings.h"

#include <QLabel>

namespace adoube {

/// Tells a screen reader the last move whenever the document's position changes, and any text given to say().
/// Qt 6.4 has no event for announcements, so this is a one-pixel label that changes its accessible name and
/// raises an alert.
class Announcer : public QLabel {
    Q_OBJECT

public:
    Announcer(const Document& document, const Settings& settings, QWidget* parent);

    /// Queues text to be spoken. All text queued in one pass of the event loop is spoken together, so that a
    /// game's result does not cut off its last move.
    void say(const QString& text);

private:
    void speak();

    QStringList pending_;
    /// The position that was last announced.
    Position announced_;
};

} // namespace adoube

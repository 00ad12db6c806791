#pragma once

#include "document/document.h"
#include "settings/settings.h"

#include <QLabel>

namespace adoube {

/// Tells a screen reader of each move and notice. Qt 6.4 has no event for announcements, so this is an
/// unseen status element whose name changes.
class Announcer : public QLabel {
    Q_OBJECT

public:
    Announcer(const Document& document, const Settings& settings, QWidget* parent);

    /// Whatever is said in one turn of the event loop is said together, so that a result does not cut off its
    /// move.
    void say(const QString& text);

private:
    void speak();

    QStringList due_;
    Position announced_;
};

} // namespace adoube

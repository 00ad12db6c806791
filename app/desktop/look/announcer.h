#pragma once

#include <QWidget>

namespace adoube {

/// Has a screen reader say a text without moving the focus. It is an empty child of the widget that it speaks
/// for, and is silent while that widget is hidden.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// Queues text to be spoken. All text queued in one pass of the event loop is spoken together, so that a
    /// game's result does not cut off its last move.
    void say(const QString& text);

private:
    void speak();

    QStringList pending_;
    /// The children that hold the latest texts, the oldest first.
    QList<QWidget*> announcements_;
};

} // namespace adoube

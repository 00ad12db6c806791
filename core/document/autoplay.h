#pragma once

#include "document/document.h"

#include <QTimer>

namespace adoube {

/// Moves a document's cursor through the game on a timer, and waits longer where there is a comment to read.
/// It stops at the end of the line, or when anything else moves the cursor or changes the game. A Workspace
/// owns it.
class Autoplay : public QObject {
    Q_OBJECT

public:
    explicit Autoplay(Document& document);

    bool isRunning() const { return timer_.isActive(); }
    /// Plays from the cursor, or from the start of the game if the cursor is at the end of a line.
    void start();
    void stop();
    void setPace(std::chrono::milliseconds perMove) { pace_ = perMove; }

signals:
    void runningChanged();

private:
    void stepOn();
    void schedule();

    Document& document_;
    QTimer timer_;
    std::chrono::milliseconds pace_{1200};
    /// Where autoplay last put the cursor.
    NodeId expected_ = NodeId::Root;
};

} // namespace adoube

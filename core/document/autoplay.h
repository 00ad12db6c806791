#pragma once

#include "document/document.h"

#include <QTimer>

namespace adoube {

/// Steps through a game by itself, and lingers where there is a note to read.
class Autoplay : public QObject {
    Q_OBJECT

public:
    explicit Autoplay(Document& document);

    bool isRunning() const { return timer_.isActive(); }
    /// From the start, if the cursor is at the end.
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
    NodeId expected_ = NodeId::Root;
};

} // namespace adoube

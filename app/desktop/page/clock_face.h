#pragma once

#include "game/clock.h"

#include <QLabel>
#include <QTimer>

namespace adoube {

/// Displays one player's remaining time. While the clock runs, the widget wakes only when a digit is due to
/// change.
class ClockFace : public QLabel {
    Q_OBJECT

public:
    ClockFace();

    /// Shows this player's time from a copy of `clock`, which keeps running by itself. Call it again whenever
    /// the real clock is pressed or paused.
    void follow(const Clock& clock, Color color);
    /// Shows a fixed time, such as one from a game's clock comments. None hides the widget.
    void showRecorded(std::optional<std::chrono::milliseconds> remaining);

    /// Sets the height in logical pixels. The digits grow with it.
    void setFaceHeight(int height);

    /// Formats a time as "1:05:00" or "4:59", or as "0:09.4" in the last ten seconds.
    static QString timeText(std::chrono::milliseconds remaining);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void tick();

    int faceHeight_ = 0;
    std::optional<Clock> clock_;
    Color color_ = Color::White;
    QTimer ticker_;
};

} // namespace adoube

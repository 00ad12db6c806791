#pragma once

#include "game/clock.h"

#include <QLabel>
#include <QTimer>

namespace adoube {

/// One player's time. While it runs it wakes only when a digit is due to change.
class ClockFace : public QLabel {
    Q_OBJECT

public:
    ClockFace();

    /// Keeps a copy of the clock, which runs on by itself; call again when the real one is pressed.
    void follow(const Clock& clock, Color color);
    /// A time from a game's record; hidden without one.
    void showRecorded(std::optional<std::chrono::milliseconds> remaining);

    /// "1:05:00", "4:59", or "0:09.4" in the last ten seconds.
    static QString timeText(std::chrono::milliseconds remaining);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void tick();

    std::optional<Clock> clock_;
    Color color_ = Color::White;
    QTimer ticker_;
};

} // namespace adoube

#pragma once

#include "game/time_control.h"
#include "rules/piece.h"

#include <functional>

namespace adoube {

/// Reads a monotonic clock.
using TimeSource = std::function<std::chrono::milliseconds()>;

std::chrono::milliseconds steadyTime();

/// A chess clock. It only subtracts readings of its source, so no late timer can cost a player time.
class Clock {
public:
    struct Dial {
        std::chrono::milliseconds remaining{};
        int movesMade = 0;

        bool operator==(const Dial&) const = default;
    };

    Clock(const ByColor<TimeControl>& controls, TimeSource now);

    std::optional<Color> running() const { return running_; }
    /// Never below zero.
    std::chrono::milliseconds remaining(Color color) const;
    /// What is left of this move's delay.
    std::chrono::milliseconds delayLeft(Color color) const;
    /// The time at which to warn the player.
    std::chrono::milliseconds lowMark(Color color) const;
    bool isLow(Color color) const { return remaining(color) <= lowMark(color); }
    const Period& period(Color color) const;
    /// Including the present move; none in a period that lasts to the end.
    std::optional<int> movesToGo(Color color) const;

    /// Starts a side's time, or resumes it after stop().
    void run(Color color);
    void stop();
    /// Stops the clock and credits the mover with his increment, and with the next period if it is due.
    void completeMove(Color mover);

    Dial initialDial(Color color) const { return {controls_[color].periods.front().time, 0}; }
    /// Stops the clock and sets both dials, as after a take-back.
    void set(const ByColor<Dial>& dials);

private:
    struct Stage {
        const Period* period = nullptr;
        int movesInto = 0;
    };

    Stage stage(Color color) const;
    std::chrono::milliseconds spentOnMove(Color color) const;

    ByColor<TimeControl> controls_;
    TimeSource now_;
    ByColor<Dial> dials_; // as they stood when the present move began
    ByColor<std::chrono::milliseconds> spentBeforePause_;
    std::optional<Color> running_;
    std::chrono::milliseconds runningSince_{};
};

} // namespace adoube

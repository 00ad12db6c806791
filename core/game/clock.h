#pragma once

#include "game/time_control.h"
#include "rules/piece.h"

#include <functional>

namespace adoube {

/// A function that reads a monotonic clock. Tests pass in a fake one.
using TimeSource = std::function<std::chrono::milliseconds()>;

/// The real TimeSource, which reads std::chrono::steady_clock.
std::chrono::milliseconds steadyTime();

/// A chess clock for two players. It has no timer of its own: it works out the times from readings of its
/// TimeSource, so a late timer event cannot cost a player time.
class Clock {
public:
    /// The state of one player's clock between moves.
    struct Dial {
        std::chrono::milliseconds remaining{};
        int movesMade = 0;

        bool operator==(const Dial&) const = default;
    };

    Clock(const ByColor<TimeControl>& controls, TimeSource now);

    /// The side whose time is running, or none while the clock is stopped.
    std::optional<Color> running() const { return running_; }
    /// The player's time left at this moment. It is never below zero.
    std::chrono::milliseconds remaining(Color color) const;
    /// The part of the current move's delay that has not yet passed.
    std::chrono::milliseconds delayLeft(Color color) const;
    /// The remaining time at which to warn the player: an eighth of the starting time, but from 10 to 60
    /// seconds.
    std::chrono::milliseconds lowTimeThreshold(Color color) const;
    bool isLow(Color color) const { return remaining(color) <= lowTimeThreshold(color); }
    /// The period of the time control that the player is in.
    const Period& period(Color color) const;
    /// The moves left in the player's period, including the current one. None if the period lasts to the end
    /// of the game.
    std::optional<int> movesToGo(Color color) const;

    /// Starts a side's time, or resumes it after stop().
    void run(Color color);
    void stop();
    /// Stops the clock and adds the mover's increment, and the next period's time if this move ends a period.
    /// It does not start the opponent's time.
    void completeMove(Color mover);

    Dial initialDial(Color color) const { return {controls_[color].periods.front().time, 0}; }
    /// Stops the clock and sets both players' times and move counts, for example after a take-back.
    void set(const ByColor<Dial>& dials);

private:
    /// The period that a player is in, and the number of moves already made in it.
    struct Stage {
        const Period* period = nullptr;
        int movesInto = 0;
    };

    Stage stage(Color color) const;
    std::chrono::milliseconds spentOnMove(Color color) const;

    ByColor<TimeControl> controls_;
    TimeSource now_;
    ByColor<Dial> dials_; ///< These are the values from when the current move began.
    ByColor<std::chrono::milliseconds> spentBeforePause_;
    std::optional<Color> running_;
    std::chrono::milliseconds runningSince_{};
};

} // namespace adoube

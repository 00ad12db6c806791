#include "game/clock.h"

#include <algorithm>

namespace adoube {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

milliseconds steadyTime() {
    return std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

Clock::Clock(const ByColor<TimeControl>& controls, TimeSource now)
    : controls_(controls), now_(std::move(now)) {
    set({{initialDial(Color::White), initialDial(Color::Black)}});
}

milliseconds Clock::remaining(Color color) const {
    const milliseconds charged = std::max(0ms, spentOnMove(color) - period(color).delay);
    return std::max(0ms, dials_[color].remaining - charged);
}

milliseconds Clock::delayLeft(Color color) const {
    return std::max(0ms, period(color).delay - spentOnMove(color));
}

milliseconds Clock::lowTimeThreshold(Color color) const {
    return std::clamp<milliseconds>(initialDial(color).remaining / 8, 10s, 60s);
}

const Period& Clock::period(Color color) const {
    return *stage(color).period;
}

std::optional<int> Clock::movesToGo(Color color) const {
    const Stage now = stage(color);
    return now.period->moves ? std::optional(*now.period->moves - now.movesInto) : std::nullopt;
}

void Clock::run(Color color) {
    stop();
    running_ = color;
    runningSince_ = now_();
}

void Clock::stop() {
    if (running_)
        spentBeforePause_[*running_] = spentOnMove(*running_);
    running_.reset();
}

void Clock::completeMove(Color mover) {
    stop();
    const bool endsPeriod = movesToGo(mover) == 1;
    dials_[mover] = {remaining(mover) + period(mover).increment, dials_[mover].movesMade + 1};
    spentBeforePause_[mover] = 0ms;
    if (endsPeriod)
        dials_[mover].remaining += period(mover).time;
}

void Clock::set(const ByColor<Dial>& dials) {
    running_.reset();
    spentBeforePause_ = {};
    dials_ = dials;
}

Clock::Stage Clock::stage(Color color) const {
    const std::vector<Period>& periods = controls_[color].periods;
    Stage found{periods.data(), dials_[color].movesMade};
    while (found.period->moves && found.movesInto >= *found.period->moves) {
        found.movesInto -= *found.period->moves;
        if (found.period != &periods.back())
            ++found.period;
    }
    return found;
}

milliseconds Clock::spentOnMove(Color color) const {
    return spentBeforePause_[color] + (running_ == color ? now_() - runningSince_ : 0ms);
}

} // namespace adoube

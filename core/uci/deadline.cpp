#include "uci/deadline.h"

#include <algorithm>
#include <utility>

namespace adoube::uci {

Deadline Deadline::after(std::chrono::milliseconds time) {
    Deadline deadline;
    deadline.period_ = deadline.longest_ = time;
    return deadline;
}

Deadline Deadline::afterWork(std::chrono::milliseconds time) {
    Deadline deadline = after(time);
    // The extensions are capped, because an engine on another machine uses no processor time here and may
    // print for ever.
    deadline.longest_ = 20 * time + std::chrono::seconds(10);
    return deadline.allowingWork(time);
}

Deadline Deadline::allowingWork(std::chrono::milliseconds time) const {
    Deadline deadline = *this;
    deadline.work_ = time;
    return deadline;
}

Deadline Deadline::afterSilence(std::chrono::milliseconds time) {
    Deadline deadline = after(time);
    deadline.longest_ = std::chrono::minutes(30);
    return deadline;
}

std::chrono::milliseconds Deadline::begin(const ProcessActivity& activity) {
    first_ = latest_ = activity;
    granted_ = period_;
    return period_;
}

std::optional<std::chrono::milliseconds> Deadline::extension(const ProcessActivity& activity) {
    using std::chrono::milliseconds;
    const ProcessActivity before = std::exchange(latest_, activity);
    const milliseconds left = work_ ? *work_ - (activity.processorTime - first_.processorTime) : period_;
    if (granted_ >= longest_ || left <= milliseconds(0))
        return std::nullopt;
    const bool seemsDead = !activity.isRunnable && activity.bytesWritten == before.bytesWritten &&
                           activity.processorTime == before.processorTime;
    if (std::exchange(seemedDead_, seemsDead) && seemsDead)
        return std::nullopt;
    // An idle engine may have answered just now, so it gets one short extension for its output to be read.
    constexpr milliseconds moment{10};
    const milliseconds more = seemsDead ? moment : std::clamp(left, std::min(moment, period_), period_);
    granted_ += more;
    return more;
}

} // namespace adoube::uci

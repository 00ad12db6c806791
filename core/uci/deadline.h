#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace adoube::uci {

/// How long an external engine may take to respond.
struct Timeouts {
    /// This is the wait for `uciok`, `readyok` or a first score from an engine that shows no activity.
    std::chrono::milliseconds reply{15'000};
    /// This is the wait for `bestmove` after `stop`, and the overrun allowed on a fixed move time. After
    /// `stop`, an engine that is still computing may use up to `reply` of processor time.
    std::chrono::milliseconds stop{3'000};
};

/// One measurement of an engine's process. The byte count and the processor time are totals since it started.
struct ProcessActivity {
    std::uint64_t bytesWritten = 0;
    std::chrono::milliseconds processorTime{};
    /// This is true if a thread is running, or is waiting for a processor or the disk.
    bool isRunnable = false;
};

/// A time limit for an engine's reply, which can be extended while the engine is active, so that a busy
/// machine does not make it fail. It has no clock: the owner calls begin(), waits for the time returned, and
/// then calls extension() after each wait.
class Deadline {
public:
    /// Makes a deadline that passes after `time` and is never extended.
    static Deadline after(std::chrono::milliseconds time);
    /// Makes a deadline that is first due after `time`, and is extended while the engine is active until it
    /// has used `time` of processor time. It lasts at most about 20 times `time` plus 10 seconds.
    static Deadline afterWork(std::chrono::milliseconds time);
    /// Makes a deadline that passes once the engine has been inactive for `time`, or after half an hour.
    static Deadline afterSilence(std::chrono::milliseconds time);
    /// Returns a copy whose allowance of processor time is `time`.
    Deadline allowingWork(std::chrono::milliseconds time) const;

    /// Returns whether the deadline can be extended. If not, the measurements passed to it do not matter.
    bool isExtendable() const { return longest_ > period_; }
    /// Returns whether the deadline has an allowance of processor time.
    bool limitsWork() const { return work_.has_value(); }

    /// Starts the deadline, and returns how long to wait before calling extension().
    std::chrono::milliseconds begin(const ProcessActivity& activity);
    /// Returns how much longer to wait before calling this again, or none if the deadline has passed.
    std::optional<std::chrono::milliseconds> extension(const ProcessActivity& activity);

private:
    std::chrono::milliseconds period_{};
    std::chrono::milliseconds longest_{};
    std::optional<std::chrono::milliseconds> work_;
    std::chrono::milliseconds granted_{};
    ProcessActivity first_;
    ProcessActivity latest_;
    bool seemedDead_ = false;
};

} // namespace adoube::uci

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace adoube::uci {

/// How long an engine may keep us waiting.
struct Patience {
    std::chrono::milliseconds reply{15'000}; ///< without a sign of life, for uciok, readyok or a first score
    std::chrono::milliseconds stop{3'000};   ///< for bestmove after stop, and beyond a fixed move time
};

/// A reading of an engine's process.
struct Vitals {
    std::uint64_t bytesWritten = 0;
    std::chrono::milliseconds processorTime{};
    bool isRunnable = false; ///< it runs, or waits for a processor or the disk
};

/// A time limit that is put off while the engine shows signs of life, since a busy machine is not its fault.
class Deadline {
public:
    /// Never put off.
    static Deadline after(std::chrono::milliseconds time);
    /// Put off until the engine has computed for that long.
    static Deadline afterWork(std::chrono::milliseconds time);
    /// Put off however much it computes, for half an hour at most.
    static Deadline afterSilence(std::chrono::milliseconds time);
    /// The same, but with another amount of computing.
    Deadline allowingWork(std::chrono::milliseconds time) const;

    /// Whether begin() and postponement() make any use of their readings.
    bool canBePutOff() const { return longest_ > period_; }
    bool limitsWork() const { return work_.has_value(); }

    /// Returns the time until the first look.
    std::chrono::milliseconds begin(const Vitals& vitals);
    /// To be asked whenever the time that was last returned is up. None once the deadline has passed.
    std::optional<std::chrono::milliseconds> postponement(const Vitals& vitals);

private:
    std::chrono::milliseconds period_{};
    std::chrono::milliseconds longest_{};
    std::optional<std::chrono::milliseconds> work_;
    std::chrono::milliseconds granted_{};
    Vitals first_;
    Vitals latest_;
    bool seemedDead_ = false;
};

} // namespace adoube::uci

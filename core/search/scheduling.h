#pragma once

#include <cstdint>

namespace adoube {

/// The operating system's scheduling policy for a search thread. Both policies get a full share of a busy
/// machine, which a higher nice value would not.
enum class Scheduling : std::uint8_t {
    Normal,
    /// The thread does not preempt others when it wakes, for example a window that is painting.
    Batch,
};

/// Applies Linux's SCHED_BATCH to the calling thread, and to the threads and programs that it starts. It does
/// nothing if the thread does not have the default policy, and is safe to call between fork and exec. On
/// Windows it turns off the rise in priority that the thread would get on waking.
void scheduleAsBatch();

} // namespace adoube

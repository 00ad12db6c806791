#pragma once

#include <cstdint>

namespace adoube {

/// How a search competes for a processor. Both get a full share of a busy machine, which a nice value would
/// deny them.
enum class Scheduling : std::uint8_t {
    Normal,
    Batch, ///< it does not take the processor on waking, as from a window that is painting
};

/// For the calling thread, and the threads and programs that it starts. It is safe between fork and exec.
void scheduleAsBatch();

} // namespace adoube

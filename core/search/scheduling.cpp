#include "search/scheduling.h"

#ifdef __linux__
#include <sched.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

namespace adoube {

void scheduleAsBatch() {
#ifdef __linux__
    // Only the default policy is replaced, because any other was chosen by the user.
    if (const sched_param parameters{}; sched_getscheduler(0) == SCHED_OTHER)
        sched_setscheduler(0, SCHED_BATCH, &parameters);
#elif defined(_WIN32)
    SetThreadPriorityBoost(GetCurrentThread(), /*bDisablePriorityBoost=*/TRUE);
#endif
}

} // namespace adoube

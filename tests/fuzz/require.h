#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace adoube::test {

/// libFuzzer keeps the input of a run that aborts.
inline void require(bool holds, const std::string& otherwise) {
    if (holds)
        return;
    std::fputs((otherwise + '\n').c_str(), stderr);
    std::abort();
}

} // namespace adoube::test

#pragma once

#include <cstdint>
#include <span>

namespace adoube {

/// The two files of weights, which the build compiles in. Each weight is sixteen bits, the high byte first.
std::span<const std::uint64_t> evaluationWords();
std::span<const std::uint64_t> policyWords();

inline std::int16_t weightAt(std::span<const std::uint64_t> words, std::size_t index) {
    return static_cast<std::int16_t>(words[index / 4] >> (48 - 16 * (index % 4)));
}

} // namespace adoube

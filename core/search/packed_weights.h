#pragma once

#include <cstdint>
#include <span>

namespace adoube {

/// These return the contents of weights.bin and policy.bin, which the build compiles in. Each word holds four
/// 16-bit weights, the first in its highest bits.
std::span<const std::uint64_t> evaluationWords();
std::span<const std::uint64_t> policyWords();

/// Returns the weight with that index in the file.
inline std::int16_t weightAt(std::span<const std::uint64_t> words, std::size_t index) {
    return static_cast<std::int16_t>(words[index / 4] >> (48 - 16 * (index % 4)));
}

} // namespace adoube

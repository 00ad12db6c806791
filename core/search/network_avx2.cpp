#include "search/network.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

namespace adoube::network {
namespace {

constexpr std::size_t lanes = sizeof(__m256i) / sizeof(std::int16_t);

[[gnu::target("avx2")]] inline __m256i loadLanes(const Row& row, std::size_t at) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&row[at]));
}

[[gnu::target("avx2")]] void updateWithAvx2(Row& to, const Row& from, std::span<const Row* const> added,
                                            std::span<const Row* const> removed) {
    // Half of the registers hold running sums, so each row is read once and nothing is stored in between.
    constexpr std::size_t registers = 8;
    for (std::size_t start = 0; start < hiddenCount; start += registers * lanes) {
        __m256i sums[registers]; // NOLINT(modernize-avoid-c-arrays): std::array would drop the alignment
#pragma GCC unroll 8
        for (std::size_t i = 0; i < registers; ++i)
            sums[i] = loadLanes(from, start + i * lanes);
        for (const Row* row : added) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < registers; ++i)
                sums[i] = _mm256_add_epi16(sums[i], loadLanes(*row, start + i * lanes));
        }
        for (const Row* row : removed) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < registers; ++i)
                sums[i] = _mm256_sub_epi16(sums[i], loadLanes(*row, start + i * lanes));
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < registers; ++i)
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(&to[start + i * lanes]), sums[i]);
    }
}

[[gnu::target("avx2")]] std::int32_t outputSumWithAvx2(const Row& sums, const Row& outputWeights) {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i ceiling = _mm256_set1_epi16(hiddenScale);
    __m256i totals = zero;
    for (std::size_t at = 0; at < hiddenCount; at += lanes) {
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(loadLanes(sums, at), zero), ceiling);
        totals = _mm256_add_epi32(
            totals, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, loadLanes(outputWeights, at)), clipped));
    }
    __m128i total = _mm_add_epi32(_mm256_castsi256_si128(totals), _mm256_extracti128_si256(totals, 1));
    total = _mm_hadd_epi32(total, total);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(total, total));
}

} // namespace

const Kernels* avx2Kernels() {
    static constexpr Kernels kernels{updateWithAvx2, outputSumWithAvx2};
    return __builtin_cpu_supports("avx2") ? &kernels : nullptr;
}

} // namespace adoube::network

#else

const adoube::network::Kernels* adoube::network::avx2Kernels() {
    return nullptr;
}

#endif

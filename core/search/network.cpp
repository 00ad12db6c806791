#include "search/network.h"

#include <algorithm>

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace adoube::network {
namespace {

using Rows = std::span<const Row* const>;

void updatePortably(Row& to, const Row& from, Rows added, Rows removed) {
    Row sums = from;
    for (const Row* row : added)
        std::ranges::transform(sums, *row, sums.begin(),
                               [](int sum, int weight) { return static_cast<std::int16_t>(sum + weight); });
    for (const Row* row : removed)
        std::ranges::transform(sums, *row, sums.begin(),
                               [](int sum, int weight) { return static_cast<std::int16_t>(sum - weight); });
    to = sums;
}

std::int32_t outputSumPortably(const Row& ours, const Row& theirs, const OutputWeights& weights) {
    const auto termOf = [](std::int16_t sum, std::int16_t weight) {
        const std::int16_t clipped = std::clamp<std::int16_t>(sum, 0, hiddenScale);
        return static_cast<std::uint32_t>(static_cast<std::int16_t>(clipped * weight) * clipped);
    };
    std::uint32_t total = 0;
    for (std::size_t i = 0; i < hiddenCount; ++i)
        total += termOf(ours[i], weights[0][i]) + termOf(theirs[i], weights[1][i]);
    return static_cast<std::int32_t>(total);
}

/// The update for registers of `Bytes` bytes. `Registers` of them hold running sums, so each row is read once
/// and nothing is stored in between. It takes the instruction set of the function that it is inlined into.
template <std::size_t Bytes, std::size_t Registers>
[[gnu::always_inline]] inline void updateInRegisters(Row& to, const Row& from, Rows added, Rows removed) {
    using Lanes [[gnu::vector_size(Bytes), gnu::may_alias]] = std::uint16_t;
    static_assert(sizeof(Row) % (Bytes * Registers) == 0);
    for (std::size_t start = 0; start < sizeof(Row) / Bytes; start += Registers) {
        Lanes sums[Registers]; // NOLINT(modernize-avoid-c-arrays): std::array would drop the attributes
#pragma GCC unroll 16
        for (std::size_t i = 0; i < Registers; ++i)
            sums[i] = reinterpret_cast<const Lanes*>(&from)[start + i];
        for (const Row* row : added) {
#pragma GCC unroll 16
            for (std::size_t i = 0; i < Registers; ++i)
                sums[i] += reinterpret_cast<const Lanes*>(row)[start + i];
        }
        for (const Row* row : removed) {
#pragma GCC unroll 16
            for (std::size_t i = 0; i < Registers; ++i)
                sums[i] -= reinterpret_cast<const Lanes*>(row)[start + i];
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < Registers; ++i)
            reinterpret_cast<Lanes*>(&to)[start + i] = sums[i];
    }
}

#ifdef __x86_64__

std::int32_t sumOfLanes(__m128i lanes) {
    lanes = _mm_add_epi32(lanes, _mm_srli_si128(lanes, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(lanes, _mm_srli_si128(lanes, 4)));
}

[[gnu::target("avx2")]] inline std::int32_t sumOfLanes(const __m256i& lanes) {
    return sumOfLanes(_mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1)));
}

void updateWithSse2(Row& to, const Row& from, Rows added, Rows removed) {
    updateInRegisters<16, 8>(to, from, added, removed);
}

std::int32_t outputSumWithSse2(const Row& ours, const Row& theirs, const OutputWeights& weights) {
    __m128i totals = _mm_setzero_si128();
    for (std::size_t side = 0; side < 2; ++side) {
        const auto* sums = reinterpret_cast<const __m128i*>(side == 0 ? &ours : &theirs);
        const auto* factors = reinterpret_cast<const __m128i*>(&weights[side]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sizeof(Row) / sizeof(totals); ++i) {
            const __m128i clipped =
                _mm_min_epi16(_mm_max_epi16(sums[i], _mm_setzero_si128()), _mm_set1_epi16(hiddenScale));
            totals = _mm_add_epi32(totals, _mm_madd_epi16(_mm_mullo_epi16(clipped, factors[i]), clipped));
        }
    }
    return sumOfLanes(totals);
}

[[gnu::target("avx2")]] void updateWithAvx2(Row& to, const Row& from, Rows added, Rows removed) {
    updateInRegisters<32, 8>(to, from, added, removed);
}

[[gnu::target("avx2")]] std::int32_t outputSumWithAvx2(const Row& ours, const Row& theirs,
                                                       const OutputWeights& weights) {
    __m256i totals = _mm256_setzero_si256();
    for (std::size_t side = 0; side < 2; ++side) {
        const auto* sums = reinterpret_cast<const __m256i*>(side == 0 ? &ours : &theirs);
        const auto* factors = reinterpret_cast<const __m256i*>(&weights[side]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sizeof(Row) / sizeof(totals); ++i) {
            const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(sums[i], _mm256_setzero_si256()),
                                                     _mm256_set1_epi16(hiddenScale));
            totals =
                _mm256_add_epi32(totals, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, factors[i]), clipped));
        }
    }
    return sumOfLanes(totals);
}

[[gnu::target("avx512bw")]] void updateWithAvx512(Row& to, const Row& from, Rows added, Rows removed) {
    updateInRegisters<64, 16>(to, from, added, removed);
}

[[gnu::target("avx512bw")]] std::int32_t outputSumWithAvx512(const Row& ours, const Row& theirs,
                                                             const OutputWeights& weights) {
    __m512i totals = _mm512_setzero_si512();
    for (std::size_t side = 0; side < 2; ++side) {
        const auto* sums = reinterpret_cast<const __m512i*>(side == 0 ? &ours : &theirs);
        const auto* factors = reinterpret_cast<const __m512i*>(&weights[side]);
#pragma GCC unroll 16
        for (std::size_t i = 0; i < sizeof(Row) / sizeof(totals); ++i) {
            const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(sums[i], _mm512_setzero_si512()),
                                                     _mm512_set1_epi16(hiddenScale));
            totals =
                _mm512_add_epi32(totals, _mm512_madd_epi16(_mm512_mullo_epi16(clipped, factors[i]), clipped));
        }
    }
    // The unmasked extraction makes GCC 12 warn of an uninitialised value in its own header.
    return sumOfLanes(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xf, totals, 0),
                                       _mm512_maskz_extracti64x4_epi64(0xf, totals, 1)));
}

std::vector<Kernels> vectorKernels() {
    std::vector<Kernels> kernels;
    // The first processors with AVX-512 lower their clock to run it. Those with VBMI2 no longer do.
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
        kernels.push_back({"avx512", updateWithAvx512, outputSumWithAvx512});
    if (__builtin_cpu_supports("avx2"))
        kernels.push_back({"avx2", updateWithAvx2, outputSumWithAvx2});
    kernels.push_back({"sse2", updateWithSse2, outputSumWithSse2});
    return kernels;
}

#elif defined(__aarch64__)

void updateWithNeon(Row& to, const Row& from, Rows added, Rows removed) {
    updateInRegisters<16, 16>(to, from, added, removed);
}

std::int32_t outputSumWithNeon(const Row& ours, const Row& theirs, const OutputWeights& weights) {
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = low;
    for (std::size_t side = 0; side < 2; ++side) {
        const Row& sums = side == 0 ? ours : theirs;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < hiddenCount; i += 8) {
            const int16x8_t clipped =
                vminq_s16(vmaxq_s16(vld1q_s16(&sums[i]), vdupq_n_s16(0)), vdupq_n_s16(hiddenScale));
            const int16x8_t weighted = vmulq_s16(clipped, vld1q_s16(&weights[side][i]));
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
            high = vmlal_high_s16(high, weighted, clipped);
        }
    }
    return vaddvq_s32(vaddq_s32(low, high));
}

std::vector<Kernels> vectorKernels() {
    return {{"neon", updateWithNeon, outputSumWithNeon}};
}

#else

std::vector<Kernels> vectorKernels() {
    return {};
}

#endif

} // namespace

const Kernels& portableKernels() {
    static constexpr Kernels kernels{"portable", updatePortably, outputSumPortably};
    return kernels;
}

const std::vector<Kernels>& availableKernels() {
    static const std::vector<Kernels> available = [] {
        std::vector<Kernels> kernels = vectorKernels();
        kernels.push_back(portableKernels());
        return kernels;
    }();
    return available;
}

} // namespace adoube::network

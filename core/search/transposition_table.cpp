#include "search/transposition_table.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace adoube {
namespace {

/// A bit field within a 64-bit table entry.
struct WordField {
    int shift;
    int width;

    constexpr std::uint64_t mask() const { return (std::uint64_t{1} << width) - 1; }
    constexpr int of(std::uint64_t word) const { return static_cast<int>(word >> shift & mask()); }
    constexpr std::uint64_t holding(auto value) const {
        return (static_cast<std::uint64_t>(value) & mask()) << shift;
    }
};

constexpr WordField moveField{0, 16};
constexpr WordField valueField{16, 16};
constexpr WordField depthField{32, 7};
constexpr WordField boundField{39, 2};
constexpr WordField generationField{41, 3};
constexpr WordField pvField{44, 1};
constexpr WordField keyField{45, 19};

constexpr std::size_t bucketWords = 4;
constexpr std::size_t bucketBytes = bucketWords * sizeof(std::uint64_t);

bool isEntryFor(std::uint64_t word, PositionKey key) {
    return word != 0 && keyField.of(word) == keyField.of(static_cast<std::uint64_t>(key));
}

/// Asks for huge pages. Each probe lands on a different page, and with small pages the TLB miss costs as much
/// as the read.
void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

Value withMateNearer(Value value, int plies) {
    if (!isMate(value))
        return value;
    return value > 0 ? value + plies : value - plies;
}

} // namespace

TranspositionTable::TranspositionTable(Megabytes size)
    : bucketCount_(std::max<std::size_t>(1, static_cast<std::size_t>(size)) * (1024 / bucketBytes) * 1024) {
    // calloc defers zeroing each page until its first use, so even a huge table is ready at once.
    for (; bucketCount_ > 0; bucketCount_ /= 2) {
        std::size_t bytes = (bucketCount_ + 1) * bucketBytes;
        memory_.reset(std::calloc(bytes, 1));
        if (void* start = memory_.get()) {
            // The table is aligned so that no bucket spans two cache lines.
            words_ = static_cast<std::uint64_t*>(
                std::align(bucketBytes, bucketCount_ * bucketBytes, start, bytes));
            preferHugePages(start, bytes);
            return;
        }
    }
    throw std::bad_alloc();
}

std::span<std::uint64_t> TranspositionTable::bucketOf(PositionKey key) const {
    const std::uint64_t bucket = (static_cast<std::uint64_t>(key) & 0xffffffff) * bucketCount_ >> 32;
    return {words_ + bucket * bucketWords, bucketWords};
}

void TranspositionTable::prefetch([[maybe_unused]] PositionKey key) const {
#ifdef __GNUC__
    __builtin_prefetch(bucketOf(key).data());
#endif
}

std::optional<TranspositionEntry> TranspositionTable::find(PositionKey key, int ply) const {
    for (std::uint64_t& slot : bucketOf(key)) {
        const std::uint64_t word = std::atomic_ref(slot).load(std::memory_order_relaxed);
        if (isEntryFor(word, key)) {
            return TranspositionEntry{.move = Move::fromBits(static_cast<std::uint16_t>(moveField.of(word))),
                                      .value = withMateNearer(valueField.of(word) - infiniteValue, -ply),
                                      .depth = depthField.of(word),
                                      .bound = static_cast<Bound>(boundField.of(word)),
                                      .wasPv = pvField.of(word) != 0};
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(PositionKey key, int ply, TranspositionEntry entry) {
    const auto bucket = bucketOf(key);
    std::uint64_t* victim = bucket.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (std::uint64_t& slot : bucket) {
        const std::uint64_t word = std::atomic_ref(slot).load(std::memory_order_relaxed);
        const int age = (static_cast<int>(generation_ % 8) + 8 - generationField.of(word)) % 8;
        if (isEntryFor(word, key)) {
            if (age == 0 && entry.bound != Bound::Exact && entry.depth + 4 < depthField.of(word))
                return;
            if (entry.move.isPass())
                entry.move = Move::fromBits(static_cast<std::uint16_t>(moveField.of(word)));
            victim = &slot;
            break;
        }
        if (const int worth = word == 0 ? -100 : depthField.of(word) - 6 * age; worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    std::atomic_ref(*victim).store(moveField.holding(entry.move.bits()) |
                                       valueField.holding(withMateNearer(entry.value, ply) + infiniteValue) |
                                       depthField.holding(entry.depth) | boundField.holding(entry.bound) |
                                       generationField.holding(generation_) | pvField.holding(entry.wasPv) |
                                       keyField.holding(keyField.of(static_cast<std::uint64_t>(key))),
                                   std::memory_order_relaxed);
}

} // namespace adoube

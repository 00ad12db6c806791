#include "rules/perft.h"

#include "rules/legal_moves.h"
#include "rules/move_generator.h"

namespace adoube {
namespace {

/// Nearly all the time goes on the last two plies, so for chess they are one function.
inline std::uint64_t countTwoPlies(const Position& position) {
    MoveList moves;
    MoveCollector collector{moves};
    generateMoves<Ruleset::Chess, MoveSet::All>(position, collector);
    MoveCounter counter;
    for (const Move move : moves)
        generateMoves<Ruleset::Chess, MoveSet::All>(position.after(move), counter);
    return static_cast<std::uint64_t>(counter.total);
}

#if defined(__x86_64__) && defined(__GNUC__)
// Baseline x86-64 has no instruction that counts bits, so a second copy is chosen at run time.
[[gnu::target("popcnt,bmi,bmi2,avx2"), gnu::flatten]] std::uint64_t
countTwoPliesAvx2(const Position& position) {
    return countTwoPlies(position);
}

std::uint64_t countTwoPliesFastest(const Position& position) {
    static const bool hasAvx2 = __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
    return hasAvx2 ? countTwoPliesAvx2(position) : countTwoPlies(position);
}
#else
std::uint64_t countTwoPliesFastest(const Position& position) {
    return countTwoPlies(position);
}
#endif

} // namespace

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0)
        return 1;
    if (depth == 2 && !position.isShatranj())
        return countTwoPliesFastest(position);
    if (depth == 1)
        return legalMoves(position).size();
    std::uint64_t total = 0;
    for (const Move move : legalMoves(position))
        total += perft(position.after(move), depth - 1);
    return total;
}

} // namespace adoube

#include "search/human/move_values.h"

#include "rules/legal_moves.h"
#include "search/evaluation.h"
#include "search/search_history.h"
#include "search/static_exchange.h"

#include <algorithm>

namespace adoube::policy {
namespace {

/// A quiescence search without tables, so that its values depend on the position alone.
class ForcingSearch {
public:
    explicit ForcingSearch(const Position& root) : root_(root) { accumulators_[0].reset(root, kernels_); }

    MoveValue valueOf(Move move) {
        const Position next = played(root_, move, 0);
        const Value immediate = -accumulators_[1].evaluate(next, kernels_);
        const Value settled = -search(next, 1, {-MoveValue::mate, MoveValue::mate}, Checks::Tried);
        // A move that is refuted threatens nothing worth knowing of.
        const bool mayThreaten = !next.inCheck() && settled > immediate - 250;
        const Value threatened = mayThreaten ? search(played(next, Move::pass(), 1), 2,
                                                      {-MoveValue::mate, MoveValue::mate}, Checks::Tried)
                                             : immediate;
        const auto narrowed = [](Value value) {
            return static_cast<std::int16_t>(std::clamp<Value>(value, -MoveValue::mate, MoveValue::mate));
        };
        return {narrowed(immediate), narrowed(settled), narrowed(threatened)};
    }

private:
    enum class Checks : std::uint8_t { Skipped, Tried };
    struct Bounds {
        Value alpha = 0;
        Value beta = 0;
    };
    static constexpr std::size_t lastPly = 7;

    Position played(const Position& position, Move move, std::size_t ply) {
        const Position next = position.after(move);
        accumulators_[ply + 1].update(accumulators_[ply], position, move, next, cache_, kernels_);
        return next;
    }

    /// Returns the captures and, if wanted, the direct checks that are worth trying.
    static MoveList forcingMoves(const Position& position, Checks checks) {
        ByRole<Bitboard> checkingSquares;
        const Color them = opposite(position.turn());
        for (const Role role :
             checks == Checks::Tried ? std::span(allRoles).first(5) : std::span<const Role>())
            checkingSquares[role] = attacksOf({them, role}, position.king(them), position.board().occupied());
        MoveList forcing;
        for (const Move move :
             checks == Checks::Tried ? legalMoves(position) : legalCapturesAndPromotions(position)) {
            const bool isCheck = checkingSquares[position.board().roleAt(move.from())].contains(move.to());
            if ((isCheck || !isQuiet(position, move)) &&
                staticExchangeAtLeast(position, move, isCheck ? 0 : 1))
                forcing.push_back(move);
        }
        return forcing;
    }

    Value search(const Position& position, std::size_t ply, Bounds bounds, Checks checks) {
        const bool inCheck = position.inCheck();
        Value best =
            inCheck && ply < lastPly ? -MoveValue::mate : accumulators_[ply].evaluate(position, kernels_);
        if (best >= bounds.beta || ply == lastPly)
            return best;
        MoveList moves = inCheck ? legalMoves(position) : forcingMoves(position, checks);
        Move* const end = moves.end();
        for (Move* move = moves.begin(); move != end && best < bounds.beta; ++move) {
            std::iter_swap(move, std::ranges::max_element(
                                     move, end, {}, [&](Move each) { return materialGain(position, each); }));
            // Two ways out of check are enough to show that it does no harm.
            if (inCheck && move - moves.begin() >= 2 && best > -MoveValue::mate)
                break;
            const Bounds theirs{-bounds.beta, -std::max(bounds.alpha, best)};
            best = std::max(best, -search(played(position, *move, ply), ply + 1, theirs, Checks::Skipped));
        }
        return best;
    }

    const network::Kernels& kernels_ = network::fastestKernels();
    const Position& root_;
    std::array<Accumulator, lastPly + 1> accumulators_;
    AccumulatorCache cache_;
};

} // namespace

std::vector<MoveValue> valuesOf(const Position& position, const MoveList& moves) {
    ForcingSearch search(position);
    std::vector<MoveValue> values;
    values.reserve(moves.size() + 1);
    for (const Move move : moves)
        values.push_back(search.valueOf(move));
    values.push_back(position.inCheck() ? MoveValue{-MoveValue::mate, -MoveValue::mate, -MoveValue::mate}
                                        : search.valueOf(Move::pass()));
    return values;
}

} // namespace adoube::policy

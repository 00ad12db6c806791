// Where the search spends less than its depth, or more.

#include "search/tree_search.h"

#include "rules/legal_moves.h"
#include "search/exchange.h"

#include <algorithm>
#include <bit>

namespace adoube {
namespace {

/// Sixteen times the binary logarithm. Integers keep the node count the same on every platform.
int sixteenthLog(int number) {
    const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
    return 16 * whole + ((16 * number >> whole) & 15);
}

constexpr int onePly = 1024;

/// In parts of a ply. The later a move and the deeper the search, the less likely it is to be best.
int usualReduction(int depth, int tried) {
    return 800 + sixteenthLog(depth) * sixteenthLog(tried + 1) * 13 / 16;
}

} // namespace

std::optional<Value> TreeSearch::cutWithoutMoving(const Node& node, const std::optional<HashEntry>& known) {
    const Frame& here = frame(node.ply);
    const Value beta = node.window.beta;
    const int depth = node.depth;
    if (isMate(beta))
        return std::nullopt;
    const bool knowsBetter = known && !isMate(known->value) && known->settles(here.estimate, here.estimate);
    const Value estimate = knowsBetter ? known->value : here.estimate;
    // With a piece or none, having to move may be the whole trouble, and a bare king may be stalemated.
    const Bitboard ours = here.position.board().pieces(here.position.turn());
    const bool risksZugzwang = (ours & ~here.position.board().pieces(Role::Pawn)).count() <= 2;
    if (depth <= (risksZugzwang ? 4 : 8) && estimate - 55 * depth + (here.isImproving ? 45 : 0) >= beta &&
        ours.several())
        return (estimate + beta) / 2;
    if (depth >= 3 && estimate >= beta && !here.arrival.isPass() && hasNonPawns(here.position)) {
        // If the opponent gains nothing from two moves in a row, a real move will do at least as well.
        enter(node.ply + 1, Move::pass());
        const Value value =
            -search(node.child(depth - 4 - depth / 3 - std::min(3, (estimate - beta) / 150), node.window));
        const auto holdsWithAMove = [&] {
            return searchMoves({node.ply, (depth + 1) / 2, node.window, node.forecast}, std::nullopt) >= beta;
        };
        if (value >= beta && (!risksZugzwang || holdsWithAMove()))
            return isMate(value) ? beta : value;
    }
    return depth >= 5 && (!known || known->value > beta + 100) ? cutByCapture(node) : std::nullopt;
}

/// A capture that wins by a wide margin in a shallow search will almost surely win in a deep one.
std::optional<Value> TreeSearch::cutByCapture(const Node& node) {
    const Frame& here = frame(node.ply);
    const Window raised = Window::justAbove(node.window.beta + 160);
    for (const Move move : legalCapturesAndPromotions(here.position)) {
        if (!exchangeGains(here.position, move, std::max(1, raised.beta - here.estimate)))
            continue;
        enter(node.ply + 1, move);
        if (-quiesce(node.ply + 1, -raised) < raised.beta)
            continue;
        if (const Value value = -search(node.child(node.depth - 4, raised));
            value >= raised.beta && !cutOff_) {
            table_.store(here.position.key(), node.ply, {move, value, node.depth - 3, Bound::Lower});
            return value;
        }
    }
    return std::nullopt;
}

bool TreeSearch::isHopeless(const Node& node, Move move, int tried, MovePicker& picker) {
    const Frame& here = frame(node.ply);
    const int depth = node.depth;
    // The hunt for a quicker mate must look at every move.
    if (isMate(node.window.alpha) || !hasNonPawns(here.position))
        return false;
    if (picker.stage() != MovePicker::Stage::Quiets)
        return picker.stage() == MovePicker::Stage::BadCaptures &&
               !exchangeGains(here.position, move, -100 * depth);

    if (picker.givesCheck(move))
        return !exchangeGains(here.position, move, -300 * depth);

    const int merit = experience_.quietMerit(here.position, move, antecedentsAt(node.ply));
    const int likelyDepth = std::max(0, depth - usualReduction(depth, tried) / onePly + merit / 12'000);
    const bool isLate = tried >= (4 + depth * depth) / (here.isImproving ? 1 : 2);
    const bool isFutile =
        !here.inCheck && likelyDepth <= 7 && here.estimate + 90 + 80 * likelyDepth <= node.window.alpha;
    if (isLate || isFutile || (depth <= 4 && merit < -4000 * depth)) {
        picker.skipQuietsButChecks();
        return true;
    }
    return !exchangeGains(here.position, move, -25 * likelyDepth * likelyDepth - 20);
}

/// The move has been entered.
int TreeSearch::reductionOf(const Node& node, Move move, int tried, const std::optional<HashEntry>& known) {
    const Frame& here = frame(node.ply);
    if (node.depth < 3 || tried < (node.window.isOpen() ? 2 : 1))
        return 0;
    // In a pawn ending one tempo decides, and the move that wins it may look like any other.
    const Board& board = here.position.board();
    const bool isPawnEnding = board.occupied() == (board.pieces(Role::Pawn) | board.pieces(Role::King));
    int reduction = usualReduction(node.depth, tried) / (isPawnEnding ? 2 : 1);
    if (isQuiet(here.position, move)) {
        reduction -= experience_.quietMerit(here.position, move, antecedentsAt(node.ply)) / 10;
        reduction -= move == here.killer ? onePly : 0;
        reduction += known && !known->move.isPass() && here.position.capturedBy(known->move) ? onePly : 0;
    } else {
        reduction = reduction / 2 - experience_.captureMerit(here.position, move) / 10;
    }
    reduction += node.forecast == Forecast::FailHigh ? 3 * onePly / 2 : 0;
    reduction += here.isImproving ? 0 : onePly / 2;
    reduction -= node.window.isOpen() ? onePly : 0;
    reduction -= frame(node.ply + 1).inCheck ? onePly : 0;
    return std::clamp(reduction / onePly, 0, node.depth - 2);
}

std::optional<int> TreeSearch::extensionOf(const Node& node, const HashEntry& known) {
    Frame& here = frame(node.ply);
    const bool isTrusted =
        known.bound != Bound::Upper && known.depth >= node.depth - 3 && !isMate(known.value);
    if (node.ply >= 2 * rootDepth_)
        return 0;
    if (node.depth < 6 || !isTrusted)
        return here.inCheck ? 1 : 0;
    // If every other move falls well short, the position hangs on this one, and it is worth a closer look.
    const Value bar = known.value - node.depth;
    here.excluded = known.move;
    const Value others = searchMoves(
        {node.ply, (node.depth - 1) / 2, Window::justAbove(bar - 1), node.forecast}, std::nullopt);
    here.excluded = {};
    if (others < bar)
        return !node.window.isOpen() && others < bar - 15 && node.ply < rootDepth_ ? 2 : 1;
    if (bar >= node.window.beta)
        return std::nullopt;
    return known.value >= node.window.beta || node.forecast == Forecast::FailHigh ? -1 : 0;
}

} // namespace adoube

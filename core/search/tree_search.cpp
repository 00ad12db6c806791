#include "search/tree_search.h"

#include "rules/legal_moves.h"
#include "search/shatranj_evaluation.h"
#include "search/static_exchange.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace adoube {
namespace {

/// Returns about sixteen times the binary logarithm. Integer arithmetic keeps the node count the same on
/// every platform.
int sixteenthLog(int number) {
    const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
    return 16 * whole + ((16 * number >> whole) & 15);
}

/// Reductions are computed in units of 1/1024 ply.
constexpr int onePly = 1024;

/// Returns the base late move reduction, in those units. It grows with the depth and with the number of moves
/// already tried.
int baseReduction(int depth, int movesTried) {
    return 720 + sixteenthLog(depth) * sixteenthLog(movesTried + 1) * 25 / 32;
}

/// Returns the stored value if its bound excludes the static evaluation, since it is then a better estimate.
Value refinedEval(Value staticEval, const std::optional<TranspositionEntry>& ttEntry) {
    const bool isBetter = ttEntry && !isMate(ttEntry->value) && ttEntry->allowsCutoff(staticEval, staticEval);
    return isBetter ? ttEntry->value : staticEval;
}

/// Returns whether an entry gives a cutoff in a null-window node. A mate beyond the node's depth gives one
/// only if beta is a mate score too. Otherwise, in a sparse ending, every move would fail high on a
/// distant mate that the principal variation cannot reach, and the search would make no progress.
bool givesCutoff(const TranspositionEntry& ttEntry, Value beta, int ply, int depth) {
    const bool isOutOfReach =
        isMate(ttEntry.value) && !isMate(beta) && pliesToMate(ttEntry.value) > ply + depth + 2;
    return ttEntry.depth >= depth && ttEntry.allowsCutoff(beta - 1, beta) && !isOutOfReach;
}

int historyBonus(int depth) {
    return std::min(2300, 350 * depth - 100);
}

} // namespace

// The root: aspiration windows and MultiPV.

TreeSearch::TreeSearch(const SearchRoot& root, const ThreadData& threadData, StopConditions stopConditions)
    : table_(threadData.table),
      searchHistory_(threadData.searchHistory),
      kernels_(threadData.kernels),
      tablebase_(threadData.tablebase),
      stopConditions_(std::move(stopConditions)),
      bias_(root.bias),
      hasHouseRules_(root.rules.any()),
      isShatranj_(root.history.current().isShatranj()),
      quietPlyLimit_(isShatranj_ ? shatranjQuietPlyLimit : 100),
      keys_(root.history.earlierKeys().begin(), root.history.earlierKeys().end()),
      rootIndex_(keys_.size()) {
    const Position& position = root.history.current();
    keys_.resize(rootIndex_ + frames_.size(), position.key());
    frame(0).position = position;
    frame(0).rules = root.rules;
    frame(0).reversiblePlies = std::min(position.halfmoveClock(), static_cast<int>(rootIndex_));
    frame(0).continuationHistory = searchHistory_.continuationHistoryAfter(position, Move::pass());
    frame(0).inCheck = position.inCheck();
    frame(0).accumulator.reset(position, kernels_);
    frame(0).isAccumulatorCurrent = true;
    frame(0).wasPv = true;
    frame(0).staticEval = frame(0).inCheck ? -infiniteValue : staticEvalAt(0);
    MoveList moves = root.moves;
    MovePicker picker(position, moves,
                      {searchHistory_, prepareHistoryContext(0, Threats(position)),
                       table_.find(position.key(), 0).value_or(TranspositionEntry{}).move});
    for (Move move = picker.next(); !move.isPass(); move = picker.next())
        rootMoves_.push_back({move});
}

std::vector<PrincipalVariation> TreeSearch::searchTo(int depth, std::size_t count) {
    // Aspiration window: the value seldom changes much between iterations, and a narrow window is quicker to
    // search.
    Window window;
    rootDepth_ = depth;
    Value margin = 7 + std::abs(lastValue_.value_or(0)) / 24;
    if (count == 1 && depth > 4 && lastValue_ && !isMate(*lastValue_))
        window = {*lastValue_ - margin, *lastValue_ + margin};
    // A move that fails high is most likely good, so it is confirmed at a lower depth.
    for (int failsHigh = 0;;) {
        std::vector<PrincipalVariation> best = searchRoot(depth - std::min(failsHigh, 3), count, window);
        if (!best.empty() && best.front().value < window.beta) {
            lastValue_ = best.front().value;
            return best;
        }
        // A stopped search still returns a move that failed high, because it is better than the previous
        // best.
        if (stopped_)
            return best;
        margin += margin * 2 / 3;
        failsHigh = best.empty() || isMate(best.front().value) ? 0 : failsHigh + 1;
        if (margin > 500)
            window = {};
        else if (best.empty())
            window = {window.alpha - margin, (window.alpha + window.beta + 3) / 2};
        else
            window.beta = std::min(best.front().value + margin, infiniteValue);
    }
}

std::vector<PrincipalVariation> TreeSearch::searchRoot(int depth, std::size_t count, Window window) {
    std::vector<PrincipalVariation> best;
    for (std::size_t movesTried = 0; movesTried < rootMoves_.size(); ++movesTried) {
        const Move move = rootMoves_[movesTried].move;
        const Node node{0, depth, window};
        const std::uint64_t nodesBefore = nodes();
        makeMove(1, move);
        const Value value =
            movesTried < count
                ? -search(node.child(depth - 1, window))
                : searchLaterMove(node, depth - 1,
                                  lateMoveReduction(node, move, static_cast<int>(movesTried - count), {}),
                                  window.alpha);
        rootMoves_[movesTried].nodes += nodes() - nodesBefore;
        if (stopped_)
            break;
        if (value <= window.alpha)
            continue;
        updatePv(0, move);
        best.insert(std::ranges::upper_bound(best, value, std::greater(), &PrincipalVariation::value),
                    {value, frame(0).pv});
        if (value >= window.beta)
            break;
        // From here on, a move needs an exact value only if it beats the worst of the lines wanted.
        if (best.size() >= count) {
            best.resize(count);
            window.alpha = best.back().value;
        }
    }
    auto place = rootMoves_.begin();
    for (const PrincipalVariation& pv : best) {
        const auto found = std::ranges::find(rootMoves_, pv.moves.front(), &RootMove::move);
        std::rotate(place++, found, found + 1);
    }
    return best;
}

int TreeSearch::percentSpentOn(Move move) const {
    return static_cast<int>(100 * std::ranges::find(rootMoves_, move, &RootMove::move)->nodes /
                            std::max<std::uint64_t>(1, nodes()));
}

// The principal variation search.

Value TreeSearch::search(Node node) {
    const int ply = node.ply;
    const Window window = node.window;
    if (node.depth <= 0 || ply >= maxPly)
        return quiesce(ply, window);
    Frame& here = frame(ply);
    here.pv.clear();
    countNode();
    if (stopped_)
        return drawValue;
    if (const auto result = gameOverValue(ply))
        return *result;
    // Mate distance pruning: no line from here can beat a mate that is nearer the root.
    if (window.alpha >= mateAt(ply + 1))
        return window.alpha;
    if (window.beta <= -mateAt(ply))
        return window.beta;

    if (const auto value = tablebase_ ? tablebaseValue(ply) : std::nullopt)
        return *value;
    here.staticEval = here.inCheck ? -infiniteValue : staticEvalAt(ply);
    const auto ttEntry = table_.find(here.position.key(), ply);
    // Transposition table cutoff. It is skipped near the fifty-move limit, because the key does not include
    // the counter.
    if (ttEntry && !window.isPv() && givesCutoff(*ttEntry, window.beta, ply, node.depth) &&
        here.position.halfmoveClock() < quietPlyLimit_ - 10)
        return ttEntry->value;

    const int earlier = ply >= 4 && frame(ply - 2).inCheck ? ply - 4 : ply - 2;
    here.isImproving = !here.inCheck && (ply < 2 || here.staticEval > frame(earlier).staticEval);
    here.wasPv = window.isPv() || (ttEntry && ttEntry->wasPv);
    frame(ply + 1).killer = {};
    frame(ply + 2).cutoffs = 0;
    node.depth += reviewLastMove(node);
    if (!window.isPv() && !here.inCheck) {
        if (const auto value = pruneNode(node, ttEntry))
            return *value;
    }
    // Internal iterative reduction: a position without a hash move is unlikely to matter.
    if ((!ttEntry || ttEntry->move.isPass()) && node.depth >= 4 &&
        (window.isPv() || node.expectedType == NodeType::Cut))
        --node.depth;
    node.depth = std::min(node.depth, maxDepth);
    return searchMoves(node, ttEntry);
}

int TreeSearch::reviewLastMove(const Node& node) {
    const Frame& here = frame(node.ply);
    const Frame& parent = frame(node.ply - 1);
    if (here.inCheck || parent.inCheck || here.lastMove.isPass())
        return 0;
    const Value theirLoss = here.staticEval + parent.staticEval;
    if (isQuiet(parent.position, here.lastMove))
        searchHistory_.updateMain(parent.position, here.lastMove, parent.historyContext,
                                  std::clamp(26 * (29 - theirLoss), -1070, 1070));
    if (here.reduction >= 3 && theirLoss < 0)
        return 1;
    return here.reduction >= 1 && node.depth >= 2 && theirLoss > 56 ? -1 : 0;
}

Value TreeSearch::searchMoves(Node node, const std::optional<TranspositionEntry>& ttEntry) {
    const int ply = node.ply;
    Frame& here = frame(ply);
    MoveList moves = legalMoves(here.position);
    removeForbiddenMoves(ply, moves);
    if (moves.empty())
        return noMovesValue(ply);

    MovePicker picker(here.position, moves,
                      {searchHistory_, prepareHistoryContext(ply, Threats(here.position)),
                       ttEntry ? ttEntry->move : here.excluded, here.killer});
    MoveList failedMoves;
    TranspositionEntry best{
        .value = -infiniteValue, .depth = node.depth, .bound = Bound::Upper, .wasPv = here.wasPv};
    int movesTried = 0;
    for (Move move = picker.next(); !move.isPass(); move = picker.next(), ++movesTried) {
        if (move == here.excluded || (!isWin(-best.value) && shouldPruneMove(node, move, movesTried, picker)))
            continue;
        const auto extension =
            ttEntry && picker.stage() == MovePicker::Stage::HashMove ? hashMoveExtension(node, *ttEntry) : 0;
        if (!extension)
            return node.window.beta;
        makeMove(ply + 1, move);
        const int depth = node.depth - 1 + *extension;
        const Value value =
            movesTried == 0 ? -search(node.child(depth, node.window))
                            : searchLaterMove(node, depth, lateMoveReduction(node, move, movesTried, ttEntry),
                                              best.value);
        if (stopped_)
            return drawValue;
        best.value = std::max(best.value, value);
        if (value <= node.window.alpha) {
            failedMoves.push_back(move);
            continue;
        }
        best.move = move;
        best.bound = value >= node.window.beta ? Bound::Lower : Bound::Exact;
        if (node.window.isPv())
            updatePv(ply, move);
        if (best.bound == Bound::Lower)
            break;
        node.window.alpha = value;
    }
    // No move was searched, because the excluded move was the only one.
    if (best.value == -infiniteValue)
        return node.window.alpha;
    recordResult(node, best, failedMoves);
    return best.value;
}

Value TreeSearch::searchLaterMove(const Node& node, int depth, int reduction, Value bestSoFar) {
    const Window nullWindow = Window::nullAbove(node.window.alpha);
    frame(node.ply + 1).reduction = reduction;
    Value value = -search(reduction > 0 ? Node{node.ply + 1, depth - reduction, -nullWindow, NodeType::Cut}
                                        : node.child(depth, nullWindow));
    frame(node.ply + 1).reduction = 0;
    if (value > node.window.alpha && reduction > 0) {
        // A move that is far better than the others earns an extra ply, and one that is barely better loses
        // one.
        const int reduced = depth - reduction;
        if (node.ply > 0)
            depth += (value > bestSoFar + 15 + depth ? 1 : 0) - (value < bestSoFar + 4 ? 1 : 0);
        if (depth > reduced)
            value = -search(node.child(depth, nullWindow));
    }
    if (value > node.window.alpha && node.window.isPv())
        value = -search(node.child(depth, node.window));
    return value;
}

void TreeSearch::recordResult(const Node& node, const TranspositionEntry& best, const MoveList& failedMoves) {
    Frame& here = frame(node.ply);
    const bool isQuietBest = best.move.isPass() || isQuiet(here.position, best.move);
    if (best.bound != Bound::Upper) {
        const int bonus = historyBonus(node.depth);
        searchHistory_.update(here.position, best.move, here.historyContext, bonus);
        for (const Move move : failedMoves) {
            if (isQuietBest || !isQuiet(here.position, move))
                searchHistory_.update(here.position, move, here.historyContext, -bonus * 13 / 16);
        }
    } else if (const Frame& parent = frame(node.ply - 1); !here.lastMove.isPass() &&
                                                          isQuiet(parent.position, here.lastMove) &&
                                                          node.expectedType == NodeType::Cut) {
        // The opponent's move has done better than expected.
        searchHistory_.update(parent.position, here.lastMove, parent.historyContext,
                              historyBonus(node.depth) * 3 / 4);
    }
    if (best.bound == Bound::Lower) {
        ++here.cutoffs;
        if (isQuietBest)
            here.killer = best.move;
    }
    if (!here.excluded.isPass())
        return;
    table_.store(here.position.key(), node.ply, best);
    // A bound corrects the static evaluation only if the evaluation lies outside it.
    if (!here.inCheck && isQuietBest && !isMate(best.value) &&
        best.allowsCutoff(here.staticEval, here.staticEval))
        searchHistory_.updateCorrection(here.position.turn(), here.correctionSlots, node.depth,
                                        best.value - here.staticEval);
}

// Pruning, reductions and extensions.

[[gnu::always_inline]] inline std::optional<Value>
TreeSearch::pruneNode(const Node& node, const std::optional<TranspositionEntry>& ttEntry) {
    const Frame& here = frame(node.ply);
    const Value beta = node.window.beta;
    const int depth = node.depth;
    if (isMate(beta))
        return std::nullopt;
    const Value eval = refinedEval(here.staticEval, ttEntry);
    // With at most one piece besides king and pawns, zugzwang is likely.
    const Bitboard ours = here.position.board().pieces(here.position.turn());
    const bool risksZugzwang = (ours & ~here.position.board().pieces(Role::Pawn)).count() <= 2;
    // Razoring: far below alpha, only a capture can help.
    if (depth <= 3 && eval + 107 + 71 * depth * depth < beta && std::abs(beta) < 1000) {
        if (const Value value = quiesce(node.ply, node.window); value < beta)
            return value;
    }
    // Reverse futility pruning. It is skipped for a bare king, which may be stalemated.
    if (depth <= (risksZugzwang ? 4 : 9) && !here.wasPv &&
        eval - std::max(15, 45 * depth - (here.isImproving ? 17 : 0)) >= beta && ours.several())
        return (eval + beta) / 2;
    if (depth >= 3 && eval >= beta && here.staticEval >= beta + 34 - 9 * depth &&
        node.expectedType == NodeType::Cut && !here.lastMove.isPass() && hasNonPawns(here.position)) {
        // Null move pruning: if passing still fails high, a real move should too. Where zugzwang is likely, a
        // verification search must confirm that.
        makeMove(node.ply + 1, Move::pass());
        const Value value =
            -search(node.child(depth - 4 - depth / 3 - std::min(3, (eval - beta) / 63), node.window));
        const auto passesVerification = [&] {
            return searchMoves({node.ply, (depth + 1) / 2, node.window, node.expectedType}, std::nullopt) >=
                   beta;
        };
        if (value >= beta && (!risksZugzwang || passesVerification()))
            return isMate(value) ? beta : value;
    }
    return depth >= 5 && (!ttEntry || ttEntry->value >= beta + 79) ? probCut(node) : std::nullopt;
}

std::optional<Value> TreeSearch::probCut(const Node& node) {
    const Frame& here = frame(node.ply);
    const Window probCutWindow = Window::nullAbove(node.window.beta + 79);
    for (const Move move : legalCapturesAndPromotions(here.position)) {
        if (isQuiet(here.position, move) ||
            !staticExchangeAtLeast(here.position, move, std::max(1, probCutWindow.beta - here.staticEval)))
            continue;
        makeMove(node.ply + 1, move);
        if (-quiesce(node.ply + 1, -probCutWindow) < probCutWindow.beta)
            continue;
        if (const Value value = -search(node.child(node.depth - 4, probCutWindow));
            value >= probCutWindow.beta && !stopped_) {
            table_.store(here.position.key(), node.ply,
                         {move, value, node.depth - 3, Bound::Lower, here.wasPv});
            return value;
        }
    }
    return std::nullopt;
}

bool TreeSearch::shouldPruneMove(const Node& node, Move move, int movesTried, MovePicker& picker) {
    const Frame& here = frame(node.ply);
    const int depth = node.depth;
    // Nothing is pruned while looking for a quicker mate, or when the side to move has only king and pawns.
    if (isMate(node.window.alpha) || !hasNonPawns(here.position))
        return false;
    if (picker.stage() != MovePicker::Stage::Quiets)
        return picker.stage() == MovePicker::Stage::BadCaptures &&
               !staticExchangeAtLeast(here.position, move,
                                      -103 * depth - searchHistory_.captureScore(here.position, move) / 64);

    if (picker.givesCheck(move))
        return !staticExchangeAtLeast(here.position, move, -154 * depth);

    const int historyScore = searchHistory_.quietScore(here.position, move, here.historyContext);
    const int reducedDepth =
        std::max(0, depth - baseReduction(depth, movesTried) / onePly + historyScore / 10'000);
    // Late move pruning, futility pruning and history pruning each drop the remaining quiet moves.
    const bool isLate = movesTried >= (6 + depth * depth) / (here.isImproving ? 1 : 2);
    const bool isFutile =
        !here.inCheck && reducedDepth <= 7 && here.staticEval + 50 + 44 * reducedDepth <= node.window.alpha;
    if (isLate || isFutile || (depth <= 4 && historyScore < -4100 * depth)) {
        picker.skipQuietsButChecks();
        return true;
    }
    return !staticExchangeAtLeast(here.position, move, -23 * reducedDepth * reducedDepth - 20);
}

int TreeSearch::lateMoveReduction(const Node& node, Move move, int movesTried,
                                  const std::optional<TranspositionEntry>& ttEntry) {
    const Frame& here = frame(node.ply);
    if (node.depth < 2 || movesTried < (node.window.isPv() ? 2 : 1))
        return 0;
    // Pawn endings are reduced less, because one tempo decides them and the winning move may look like any
    // other.
    const Board& board = here.position.board();
    const bool isPawnEnding = board.occupied() == (board.pieces(Role::Pawn) | board.pieces(Role::King));
    int reduction = baseReduction(node.depth, movesTried) / (isPawnEnding ? 2 : 1);
    if (isQuiet(here.position, move)) {
        reduction -= searchHistory_.quietScore(here.position, move, here.historyContext) / 16;
        reduction -= move == here.killer ? 1090 : 0;
        reduction +=
            ttEntry && !ttEntry->move.isPass() && here.position.capturedBy(ttEntry->move) ? onePly : 0;
    } else {
        reduction = reduction / 2 - searchHistory_.captureScore(here.position, move) / 10;
    }
    reduction += node.expectedType == NodeType::Cut ? 1450 : 0;
    reduction += here.isImproving ? 0 : 520;
    reduction += frame(node.ply + 1).cutoffs > 2 ? 1020 : 0;
    reduction -= node.window.isPv() ? 1180 : 0;
    reduction -= here.wasPv ? 1150 : 0;
    reduction -= frame(node.ply + 1).inCheck ? 820 : 0;
    return std::clamp(reduction / onePly, 0, node.depth - 2);
}

[[gnu::always_inline]] inline std::optional<int>
TreeSearch::hashMoveExtension(const Node& node, const TranspositionEntry& ttEntry) {
    Frame& here = frame(node.ply);
    const bool isTrusted =
        ttEntry.bound != Bound::Upper && ttEntry.depth >= node.depth - 3 && !isMate(ttEntry.value);
    if (node.depth < 6 || !isTrusted || node.ply >= 2 * rootDepth_)
        return 0;
    // Singular extension: if every other move falls well short of the hash move, that move is searched
    // deeper.
    const Value singularBeta = ttEntry.value - node.depth / 2;
    here.excluded = ttEntry.move;
    const Value others =
        searchMoves({node.ply, (node.depth - 1) / 2, Window::nullAbove(singularBeta - 1), node.expectedType},
                    std::nullopt);
    here.excluded = {};
    if (others < singularBeta) {
        if (node.window.isPv() || others >= singularBeta - 6 || node.ply >= rootDepth_)
            return 1;
        return others < singularBeta - 35 && isQuiet(here.position, ttEntry.move) ? 3 : 2;
    }
    // Multi-cut: another move also reaches beta, so the node is assumed to fail high.
    if (singularBeta >= node.window.beta)
        return std::nullopt;
    return ttEntry.value >= node.window.beta || node.expectedType == NodeType::Cut ? -2 : 0;
}

// The quiescence search.

Value TreeSearch::quiesce(int ply, Window window) {
    Frame& here = frame(ply);
    const Position& position = here.position;
    here.pv.clear();
    countNode();
    if (stopped_)
        return drawValue;
    if (const auto result = gameOverValue(ply))
        return *result;
    if (!here.inCheck && !hasNonPawns(position) && !hasLegalMove(position))
        return noMovesValue(ply);
    if (ply >= maxPly)
        return staticEvalAt(ply);
    // The stand-pat value is computed before the probe, while the prefetched table entry is still loading.
    const Value staticEval = here.staticEval = here.inCheck ? -mateAt(ply) : staticEvalAt(ply);
    const auto ttEntry = table_.find(position.key(), ply);
    if (ttEntry && !window.isPv() && givesCutoff(*ttEntry, window.beta, ply, 0))
        return ttEntry->value;

    const Value standPat = here.inCheck ? staticEval : refinedEval(staticEval, ttEntry);
    if (standPat >= window.beta)
        return standPat;
    return quiesceMoves(ply, window, standPat, ttEntry);
}

Value TreeSearch::quiesceMoves(int ply, Window window, Value standPat,
                               const std::optional<TranspositionEntry>& ttEntry) {
    Frame& here = frame(ply);
    const Position& position = here.position;
    TranspositionEntry best{.value = standPat, .bound = Bound::Upper, .wasPv = ttEntry && ttEntry->wasPv};
    MoveList moves = here.inCheck ? legalMoves(position) : legalCapturesAndPromotions(position);
    removeForbiddenMoves(ply, moves);
    if (here.inCheck && moves.empty())
        return noMovesValue(ply);
    MovePicker picker(position, moves,
                      {searchHistory_, prepareHistoryContext(ply, {}), ttEntry ? ttEntry->move : Move()});
    int movesTried = 0;
    for (Move move = picker.next(); !move.isPass(); move = picker.next(), ++movesTried) {
        window.alpha = std::max(window.alpha, best.value);
        if (!isWin(-best.value) && picker.stage() >= MovePicker::Stage::Quiets)
            break;
        // After the first few captures, only a recapture is likely to be good.
        if (!here.inCheck && movesTried >= 2 && move.to() != here.lastMove.to())
            continue;
        // Futility pruning: far below alpha, skip captures that win no material.
        if (const Value futilityValue = here.staticEval + 62;
            !here.inCheck && futilityValue <= window.alpha && !staticExchangeAtLeast(position, move, 1)) {
            best.value = std::max(best.value, futilityValue);
            continue;
        }
        makeMove(ply + 1, move);
        const Value value = -quiesce(ply + 1, -window);
        if (stopped_)
            return drawValue;
        if (value > best.value) {
            best.value = value;
            // Quiescence moves are too roughly chosen to show in the principal variation, except that a mate
            // is shown to its end.
            here.pv.clear();
            if (isMate(value) && window.isPv())
                updatePv(ply, move);
        }
        if (best.value >= window.beta) {
            best.move = move;
            best.bound = Bound::Lower;
            break;
        }
    }
    table_.store(position.key(), ply, best);
    return best.value;
}

// The search stack, and the tests for the end of the game.

void TreeSearch::makeMove(int ply, Move move) {
    const Frame& parent = frame(ply - 1);
    Frame& child = frame(ply);
    child.position = parent.position;
    child.position.play(move);
    table_.prefetch(child.position.key());
    if (hasHouseRules_)
        child.rules = parent.rules.after(parent.position, move);
    child.lastMove = move;
    child.continuationHistory = searchHistory_.continuationHistoryAfter(parent.position, move);
    child.isAccumulatorCurrent = false;
    child.inCheck = child.position.inCheck();
    child.reversiblePlies =
        move.isPass() ? 0 : std::min(parent.reversiblePlies + 1, child.position.halfmoveClock());
    keys_[rootIndex_ + static_cast<std::size_t>(ply)] = child.position.key();
}

Value TreeSearch::staticEvalAt(int ply) {
    Frame& here = frame(ply);
    here.correctionSlots = SearchHistory::correctionSlots(here.position.board(), here.lastMove,
                                                          frame(std::max(0, ply - 1)).lastMove);
    const Value correction = searchHistory_.correctionOf(here.position.turn(), here.correctionSlots);
    if (isShatranj_)
        return evaluateShatranj(here.position) + correction;
    updateAccumulator(ply);
    return bias_.adjusted(here.accumulator.evaluate(here.position, kernels_), here.position, here.rules) +
           correction;
}

const HistoryContext& TreeSearch::prepareHistoryContext(int ply, const Threats& threats) {
    const auto tableOf = [&](int back) { return frame(std::max(0, ply - back)).continuationHistory; };
    return frame(ply).historyContext = {{tableOf(0), tableOf(1), tableOf(3)}, threats};
}

void TreeSearch::updateAccumulator(int ply) {
    Frame& here = frame(ply);
    if (std::exchange(here.isAccumulatorCurrent, true))
        return;
    updateAccumulator(ply - 1);
    here.accumulator.update(frame(ply - 1).accumulator, frame(ply - 1).position, here.lastMove, here.position,
                            accumulatorCache_, kernels_);
}

void TreeSearch::countNode() {
    if (stopped_)
        return;
    const std::uint64_t count = nodes() + 1;
    nodes_.store(count, std::memory_order_relaxed);
    // The first iteration may overrun the node limit, because that is better than playing an unsearched move.
    constexpr std::uint64_t roomForFirstDepth = 20'000;
    if (count >= stopConditions_.nodes && (lastValue_ || count >= roomForFirstDepth))
        stopped_ = true;
    if (count % 512 == 0 &&
        (stopConditions_.stop.stop_requested() ||
         (stopConditions_.deadline && std::chrono::steady_clock::now() >= *stopConditions_.deadline)))
        stopped_ = true;
}

[[gnu::always_inline]] inline std::optional<Value> TreeSearch::gameOverValue(int ply) {
    const Frame& here = frame(ply);
    if (hasHouseRules_ && here.rules.hasLostCappedPiece())
        return -mateAt(ply);
    if (const Board& board = here.position.board();
        isShatranj_ && (board.isBare(Color::White) || board.isBare(Color::Black))) {
        // If the game goes on, the bare king takes the last piece and draws.
        const Result result = shatranjOutcome(here.position).value_or(Outcome()).result;
        if (result == Result::Draw)
            return drawValue;
        return result == winFor(here.position.turn()) ? mateAt(ply + 1) : -mateAt(ply);
    }
    return isDrawn(ply) ? std::optional(bias_.drawFor(here.position.turn())) : std::nullopt;
}

Value TreeSearch::noMovesValue(int ply) {
    const Frame& here = frame(ply);
    const auto winner = here.rules.winnerWithoutMoves(here.position);
    if (!winner)
        return bias_.drawFor(here.position.turn());
    return winner == here.position.turn() ? mateAt(ply + 1) : -mateAt(ply);
}

std::optional<Value> TreeSearch::tablebaseValue(int ply) {
    const Position& position = frame(ply).position;
    const auto wdl = position.halfmoveClock() == 0 && tablebase_->mayCover(position) && hasLegalMove(position)
                         ? tablebase_->probeWdl(position)
                         : std::nullopt;
    if (wdl == Wdl::Win || wdl == Wdl::Loss)
        return wdl == Wdl::Win ? tablebaseWinValue - ply : ply - tablebaseWinValue;
    return wdl ? std::optional(bias_.drawFor(position.turn())) : std::nullopt;
}

bool TreeSearch::isDrawn(int ply) {
    const Position& position = frame(ply).position;
    if (position.halfmoveClock() >= quietPlyLimit_ && !frame(ply).rules.condition)
        return isShatranj_ ? hasLegalMove(position) : !isCheckmate(position);
    const Board& board = position.board();
    if (board.pieces(Role::Pawn).empty() && !canMate(board, Color::White) && !canMate(board, Color::Black))
        return true;
    // One repetition within the search counts as a draw, because it can be repeated again. A position from
    // the game itself must occur for the third time.
    int earlier = 0;
    for (int back = 4; back <= frame(ply).reversiblePlies; back += 2) {
        const std::size_t index = rootIndex_ + static_cast<std::size_t>(ply) - static_cast<std::size_t>(back);
        if (keys_[index] == position.key() && (back < ply || ++earlier == 2))
            return true;
    }
    return false;
}

void TreeSearch::updatePv(int ply, Move move) {
    std::vector<Move>& pv = frame(ply).pv;
    const std::vector<Move>& rest = frame(ply + 1).pv;
    pv.assign(1, move);
    pv.insert(pv.end(), rest.begin(), rest.end());
}

} // namespace adoube

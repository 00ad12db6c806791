#pragma once

#include "rules/outcome.h"
#include "search/eval_bias.h"
#include "search/evaluation.h"
#include "search/move_picker.h"
#include "search/transposition_table.h"
#include "tablebase/tablebase.h"

#include <atomic>
#include <chrono>
#include <limits>
#include <stop_token>
#include <vector>

namespace adoube {

/// Returns whether the side to move has a piece other than king and pawns. Without one, zugzwang is common.
inline bool hasNonPawns(const Position& position) {
    return position.board().hasNonPawns(position.turn());
}

/// A line of best play from the root, with its value for the side to move there.
struct PrincipalVariation {
    Value value = 0;
    std::vector<Move> moves;
};

/// The conditions that stop one thread's search in mid-iteration. Any one of them is enough, except that the
/// first iteration may use up to 20,000 nodes even if the node limit is lower.
struct StopConditions {
    std::stop_token stop;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::optional<std::chrono::steady_clock::time_point> deadline;
};

/// What one thread searches with: the shared transposition table, its own histories, and the NNUE kernels.
/// The Searcher owns the tables.
struct ThreadData {
    TranspositionTable& table;
    SearchHistory& searchHistory;
    const network::Kernels& kernels;
    /// This is null if no endgame tables are to be probed.
    const Tablebase* tablebase = nullptr;
};

/// The position to search, which is the last in `history`, with the rules and the evaluation bias that apply.
struct SearchRoot {
    const History& history;
    /// These are the root moves to search. There must be at least one.
    const MoveList& moves;
    HouseRules rules;
    EvalBias bias;
};

/// One thread's alpha-beta search (principal variation search) of one root position. It lasts for all the
/// iterations of iterativeDeepening(), and is too large for the stack.
class TreeSearch {
public:
    TreeSearch(const SearchRoot& root, const ThreadData& threadData, StopConditions stopConditions);

    /// Runs one iteration to `depth` plies, and returns the best `count` lines with exact values, best first.
    /// If it is stopped, it returns the best among the moves it finished, which may be none, and a value may
    /// be only a lower bound.
    std::vector<PrincipalVariation> searchTo(int depth, std::size_t count);

    /// Returns the percentage of the nodes so far that were spent on a root move.
    int percentSpentOn(Move move) const;
    /// Returns whether one of the stop conditions has ended the search.
    bool isStopped() const { return stopped_; }
    /// Returns the nodes searched so far. Unlike the other functions, this may be called from any thread.
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

private:
    /// An alpha-beta window. Negating it gives the opponent's window.
    struct Window {
        Value alpha = -infiniteValue;
        Value beta = infiniteValue;

        /// Returns the null window that tests whether a score exceeds `value`.
        static Window nullAbove(Value value) { return {value, value + 1}; }
        Window operator-() const { return {-beta, -alpha}; }
        /// Returns whether the window is wider than a null window, as it is at a PV node.
        bool isPv() const { return beta - alpha > 1; }
    };

    /// What a null-window node is expected to do: an all node fails low, and a cut node fails high.
    enum class NodeType : std::uint8_t { All, Cut };

    /// The arguments of one search() call. `ply` is the distance from the root, and `depth` the plies left to
    /// search.
    struct Node {
        int ply = 0;
        int depth = 0;
        Window window;
        NodeType expectedType = NodeType::All;

        /// Returns the node one ply deeper. `ours` is the window from this node's point of view.
        Node child(int childDepth, Window ours) const {
            const bool cuts = !ours.isPv() && expectedType == NodeType::All;
            return {ply + 1, childDepth, -ours, cuts ? NodeType::Cut : NodeType::All};
        }
    };

    /// The search stack's entry for one ply of the path from the root.
    struct Frame {
        Accumulator accumulator;
        /// The accumulator is updated lazily, only when an evaluation is needed.
        bool isAccumulatorCurrent = false;
        Position position;
        HouseRules rules;
        /// This is the move that led to the position.
        Move lastMove;
        /// This is the continuation history table for replies to `lastMove`.
        PieceToHistory* continuationHistory = nullptr;
        /// This is set only once the node's moves are searched.
        HistoryContext historyContext;
        CorrectionSlots correctionSlots{};
        /// This counts the plies since the last capture, pawn move or null move.
        int reversiblePlies = 0;
        bool inCheck = false;
        /// This is true if the static evaluation is higher than it was two plies earlier.
        bool isImproving = false;
        /// In check, this is below any value that a move can have.
        Value staticEval = 0;
        /// This is true if the position is, or once was, on a principal variation.
        bool wasPv = false;
        /// This counts the beta cutoffs at this ply since the node two plies above began.
        int cutoffs = 0;
        /// This is by how many plies the move that led here was reduced.
        int reduction = 0;
        Move killer;
        /// This move is skipped during a singular extension search. It is a pass at other times.
        Move excluded;
        std::vector<Move> pv;
    };

    struct RootMove {
        Move move;
        std::uint64_t nodes = 0;
    };

    std::vector<PrincipalVariation> searchRoot(int depth, std::size_t count, Window window);

    /// Returns a node's value for the side to move. The value is meaningless if the search has been stopped.
    Value search(Node node);
    /// Runs the move loop of a node.
    Value searchMoves(Node node, const std::optional<TranspositionEntry>& ttEntry);
    /// Searches a move after the first, which makeMove() has already made. It tries a null window and the
    /// reduced depth first, and searches again in full only if the move beats alpha.
    Value searchLaterMove(const Node& node, int depth, int reduction, Value bestSoFar);
    /// Updates the histories, the killer move and the transposition table after a node's move loop.
    void recordResult(const Node& node, const TranspositionEntry& best, const MoveList& failedMoves);

    /// Learns from how the static evaluation has changed with the opponent's move. Returns the plies to add
    /// to the depth, if that shows that the move was reduced too much or too little.
    int reviewLastMove(const Node& node);
    /// Tries razoring, reverse futility pruning, null move pruning and ProbCut. Returns the node's value if
    /// one of them succeeds.
    std::optional<Value> pruneNode(const Node& node, const std::optional<TranspositionEntry>& ttEntry);
    /// ProbCut: a capture that beats beta by a wide margin in a shallow search will almost surely beat it in
    /// a deep one.
    std::optional<Value> probCut(const Node& node);
    /// Decides whether to skip a move. It may also make the picker drop the remaining quiet moves.
    bool shouldPruneMove(const Node& node, Move move, int movesTried, MovePicker& picker);
    /// Returns the plies by which to reduce a move, which makeMove() has already made.
    int lateMoveReduction(const Node& node, Move move, int movesTried,
                          const std::optional<TranspositionEntry>& ttEntry);
    /// Returns the singular extension of the hash move in plies, which may be negative. Returns none
    /// for a multi-cut, when another move also reaches beta.
    std::optional<int> hashMoveExtension(const Node& node, const TranspositionEntry& ttEntry);

    /// Quiescence search: plays out captures, so that no position is evaluated in the middle of an exchange.
    Value quiesce(int ply, Window window);
    /// Runs the move loop of the quiescence search. `standPat` is the value of making no capture.
    Value quiesceMoves(int ply, Window window, Value standPat,
                       const std::optional<TranspositionEntry>& ttEntry);

    Frame& frame(int ply) { return frames_[static_cast<std::size_t>(ply)]; }
    /// Fills the frame at `ply` by playing `move` in the frame before it.
    void makeMove(int ply, Move move);
    /// Returns the static evaluation, with the bias and the correction history applied.
    Value staticEvalAt(int ply);
    void updateAccumulator(int ply);
    /// Sets and returns a frame's history context.
    const HistoryContext& prepareHistoryContext(int ply, const Threats& threats);
    /// Counts a node and checks the stop conditions.
    void countNode();
    /// Returns the value of a game that has ended in a draw by rule, by a bare king or by the loss of a
    /// capped piece, and otherwise none.
    std::optional<Value> gameOverValue(int ply);
    /// Returns the value by the endgame tables of a position that a capture or a pawn move has led to.
    std::optional<Value> tablebaseValue(int ply);
    bool isDrawn(int ply);
    /// Returns the value of a position without a permitted move: normally checkmate or stalemate.
    Value noMovesValue(int ply);
    /// Removes the moves that the house rules forbid.
    void removeForbiddenMoves(int ply, MoveList& moves) {
        if (hasHouseRules_)
            moves = frame(ply).rules.permitted(frame(ply).position, moves);
    }
    void updatePv(int ply, Move move);

    std::array<Frame, maxPly + 2> frames_;
    AccumulatorCache accumulatorCache_;
    TranspositionTable& table_;
    SearchHistory& searchHistory_;
    const network::Kernels& kernels_;
    const Tablebase* tablebase_;
    StopConditions stopConditions_;
    EvalBias bias_;
    bool hasHouseRules_;
    bool isShatranj_;

    /// This many plies without a capture or a pawn move are a draw.
    int quietPlyLimit_;
    std::vector<RootMove> rootMoves_;
    /// These are the keys of the game's earlier positions and then of the current path, for detecting
    /// repetitions.
    std::vector<PositionKey> keys_;
    std::size_t rootIndex_;
    int rootDepth_ = 0;
    std::optional<Value> lastValue_;
    std::atomic<std::uint64_t> nodes_ = 0;
    bool stopped_ = false;
};

} // namespace adoube

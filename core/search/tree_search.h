#pragma once

#include "rules/outcome.h"
#include "search/eval_bias.h"
#include "search/evaluation.h"
#include "search/move_order.h"
#include "search/transposition_table.h"

#include <atomic>
#include <chrono>
#include <limits>
#include <stop_token>
#include <vector>

namespace adoube {

/// With only king and pawns, having to move is often the whole trouble.
inline bool hasNonPawns(const Position& position) {
    return position.board().hasNonPawns(position.turn());
}

struct Variation {
    Value value = 0;
    std::vector<Move> moves;
};

/// What cuts a search short.
struct Cutoff {
    std::stop_token stop;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::optional<std::chrono::steady_clock::time_point> deadline;
};

/// What a thread searches with.
struct SearchTools {
    TranspositionTable& table;
    SearchHistory& experience;
    const network::Kernels& kernels;
};

/// What is searched, and in whose eyes.
struct SearchRoot {
    const History& history;
    const MoveList& moves; ///< at least one
    HouseRules rules;
    EvalBias outlook;
};

/// One thread's alpha-beta search of one position. It is too large for the stack.
class TreeSearch {
public:
    TreeSearch(const SearchRoot& root, const SearchTools& tools, Cutoff cutoff);

    /// The best `count` variations, best first and exactly valued. If cut off: the best among the moves that
    /// it had finished, which may be none.
    std::vector<Variation> searchTo(int depth, std::size_t count);

    /// Of the nodes so far, the percentage that went on that root move.
    int percentSpentOn(Move move) const;
    bool isCutOff() const { return cutOff_; }
    /// May be read from any thread.
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

private:
    struct Window {
        Value alpha = -infiniteValue;
        Value beta = infiniteValue;

        static Window justAbove(Value value) { return {value, value + 1}; }
        Window operator-() const { return {-beta, -alpha}; }
        bool isOpen() const { return beta - alpha > 1; }
    };

    /// What a node with a null window is expected to do.
    enum class Forecast : std::uint8_t { FailLow, FailHigh };

    struct Node {
        int ply = 0;
        int depth = 0;
        Window window;
        Forecast forecast = Forecast::FailLow;

        Node child(int childDepth, Window ours) const {
            const bool cuts = !ours.isOpen() && forecast == Forecast::FailLow;
            return {ply + 1, childDepth, -ours, cuts ? Forecast::FailHigh : Forecast::FailLow};
        }
    };

    /// One ply of the path from the root.
    struct Frame {
        Accumulator accumulator;
        bool isAccumulated = false; ///< it is brought up to date only if the evaluation is wanted
        Position position;
        HouseRules rules;
        Move arrival;
        PieceToHistory* sequels = nullptr; ///< to that move
        int reversiblePlies = 0;           ///< since the last capture, pawn move or pass
        bool inCheck = false;
        bool isImproving = false;
        Value estimate = 0;
        Move killer;
        Move excluded; ///< while the other moves are measured against it
        std::vector<Move> variation;
    };

    struct RootMove {
        Move move;
        std::uint64_t nodes = 0;
    };

    // tree_root.cpp
    std::vector<Variation> searchRoot(int depth, std::size_t count, Window window);

    // tree_search.cpp
    Value search(Node node);
    Value searchMoves(Node node, const std::optional<HashEntry>& known);
    Value searchLaterMove(const Node& node, int depth, int reduction);
    void learnFrom(const Node& node, const HashEntry& best, const MoveList& triedInVain);

    // selectivity.cpp
    std::optional<Value> cutWithoutMoving(const Node& node, const std::optional<HashEntry>& known);
    std::optional<Value> cutByCapture(const Node& node);
    bool isHopeless(const Node& node, Move move, int tried, MovePicker& picker);
    int reductionOf(const Node& node, Move move, int tried, const std::optional<HashEntry>& known);
    /// How many plies further to search the hash move. None if other moves refute the position too.
    std::optional<int> extensionOf(const Node& node, const HashEntry& known);

    // quiescence.cpp
    Value quiesce(int ply, Window window);

    // tree_path.cpp
    Frame& frame(int ply) { return frames_[static_cast<std::size_t>(ply)]; }
    void enter(int ply, Move move);
    Value estimateAt(int ply);
    void accumulate(int ply);
    Antecedents antecedentsAt(int ply) { return {frame(ply).sequels, frame(std::max(0, ply - 1)).sequels}; }
    void countNode();
    /// If the game has ended there, other than for want of a move.
    std::optional<Value> verdictAt(int ply);
    bool isDrawn(int ply);
    Value standstillValue(int ply);
    /// Takes out those that the house rules forbid.
    void sift(int ply, MoveList& moves) {
        if (hasHouseRules_)
            moves = frame(ply).rules.permitted(frame(ply).position, moves);
    }
    void adoptVariation(int ply, Move move);

    std::array<Frame, maxPly + 2> frames_;
    TranspositionTable& table_;
    SearchHistory& experience_;
    const network::Kernels& kernels_;
    Cutoff cutoff_;
    EvalBias outlook_;
    bool hasHouseRules_;
    std::vector<RootMove> rootMoves_;
    std::vector<PositionKey> keys_; ///< of the game's positions, then of the path
    std::size_t rootIndex_;
    int rootDepth_ = 0;
    std::optional<Value> lastValue_;
    std::atomic<std::uint64_t> nodes_ = 0;
    bool cutOff_ = false;
};

} // namespace adoube

#pragma once

#include "rules/outcome.h"
#include "search/hash_table.h"
#include "search/move_order.h"

#include <atomic>
#include <chrono>
#include <limits>
#include <stop_token>
#include <vector>

namespace adoube {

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

/// One thread's alpha-beta search of one position. It is too large for the stack.
class TreeSearch {
public:
    /// There must be a root move.
    TreeSearch(const History& history, const MoveList& rootMoves, HashTable& table, Cutoff cutoff);

    /// The best `count` variations, best first and exactly valued. If cut off: the best among the moves that
    /// it had finished, which may be none.
    std::vector<Variation> searchTo(int depth, std::size_t count);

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

    /// One ply of the path from the root.
    struct Frame {
        Position position;
        int reversiblePlies = 0; ///< since the last capture, pawn move or pass
        bool inCheck = false;
        bool followsPass = false;
        Value estimate = 0;
        Killers killers;
        std::vector<Move> variation;
    };

    std::vector<Variation> searchRoot(int depth, std::size_t count, Window window);
    Value search(int ply, int depth, Window window);
    std::optional<Value> cutWithoutMoving(int ply, int depth, Value beta);
    Value searchMoves(int ply, int depth, Window window, Move hashMove);
    Value searchLaterMove(int ply, int depth, int reduction, Window window);
    bool isHopeless(int ply, int depth, Value alpha, Move move, int tried);
    int reductionOf(int ply, int depth, Window window, Move move, int tried);
    Value quiesce(int ply, Window window);

    Frame& frame(int ply) { return frames_[static_cast<std::size_t>(ply)]; }
    void enter(int ply, Move move);
    void countNode();
    bool isDrawn(int ply);
    bool isImproving(int ply);
    void adoptVariation(int ply, Move move);
    void rememberRefutation(int ply, int depth, Move move, const MoveList& triedInVain);

    HashTable& table_;
    Cutoff cutoff_;
    std::vector<Move> rootMoves_;
    std::vector<PositionKey> keys_; ///< of the game's positions, then of the path
    std::size_t rootIndex_;
    std::array<Frame, maxPly + 1> frames_;
    MoveMerits merits_;
    std::optional<Value> lastValue_;
    std::atomic<std::uint64_t> nodes_ = 0;
    bool cutOff_ = false;
};

} // namespace adoube

#pragma once

#include "search/search_history.h"

namespace adoube {

/// What the search knows about a position's moves before it tries any. A pass stands for no move.
struct MoveHints {
    const SearchHistory& searchHistory;
    const HistoryContext& context;
    /// This is the move from the transposition table, which is tried first.
    Move hashMove;
    /// This is the killer move: the latest quiet move that caused a beta cutoff at this ply.
    Move killer;
};

/// Orders the moves of one node, returning the most promising first. It scores each stage only on reaching it
/// and sorts lazily, because most nodes need only a move or two.
class MovePicker {
public:
    /// The stages come in this order. A capture is good if its static exchange evaluation is not negative.
    /// Queen promotions count as captures.
    enum class Stage : std::uint8_t { HashMove, GoodCaptures, Quiets, BadCaptures };

    /// The picker overwrites `moves`. Both that list and `position` must outlive it.
    MovePicker(const Position& position, MoveList& moves, const MoveHints& hints);

    /// Returns the next move, or a pass when all have been returned. An optional would be measurably slower.
    Move next();
    /// Returns the stage of the move that next() last returned.
    Stage stage() const { return stage_; }
    /// Returns whether a quiet move gives a direct check. Discovered checks are missed. Call it only in the
    /// Quiets stage.
    bool givesCheck(Move move) const {
        return checkingSquares_[position_.board().roleAt(move.from())].contains(move.to());
    }
    /// Drops the remaining quiet moves, except direct checks. Call it only in the Quiets stage.
    void skipQuietsButChecks();

private:
    void scoreCaptures();
    void scoreQuiets();
    /// Returns the highest-scored move from index `taken_` up to `end`, and marks it as taken.
    Move takeBest(std::size_t end);

    const Position& position_;
    Move* moves_;
    std::size_t count_;
    MoveHints hints_;
    std::array<int, MoveList::capacity> scores_;
    Stage stage_ = Stage::HashMove;
    std::size_t taken_ = 0;
    std::size_t capturesEnd_ = 0;
    /// This counts the bad captures, which are saved at the front of `moves_` for the last stage.
    std::size_t badCount_ = 0;
    ByRole<Bitboard> checkingSquares_;
};

} // namespace adoube

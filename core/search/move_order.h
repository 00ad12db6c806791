#pragma once

#include "search/search_history.h"

#include <optional>

namespace adoube {

/// What is known of a position's moves before any is tried.
struct MoveHints {
    const SearchHistory& experience;
    Antecedents antecedents;
    Move hashMove;
    Move killer; ///< the latest quiet move to refute a position at this ply
};

/// Hands out moves in stages, the most promising first. A stage is ranked only when it is reached, and sorted
/// as it goes, since most nodes need only a move or two.
class MovePicker {
public:
    enum class Stage : std::uint8_t { HashMove, GoodCaptures, Quiets, BadCaptures };

    /// It reorders `moves`, which must outlive it.
    MovePicker(const Position& position, MoveList& moves, const MoveHints& hints);

    std::optional<Move> next();
    /// Of the move last handed out.
    Stage stage() const { return stage_; }
    /// These two are for the stage of the quiet moves. Only direct checks count.
    bool givesCheck(Move move) const {
        return checkingSquares_[position_.board().roleAt(move.from())].contains(move.to());
    }
    void skipQuietsButChecks();

private:
    void rankCaptures();
    void rankQuiets();
    /// The best of those from `taken_` up to `end`.
    Move takeBest(std::size_t end);

    const Position& position_;
    Move* moves_;
    std::size_t count_;
    MoveHints hints_;
    std::array<int, MoveList::capacity> priorities_;
    Stage stage_ = Stage::HashMove;
    std::size_t taken_ = 0;
    std::size_t capturesEnd_ = 0;
    std::size_t badCount_ = 0; ///< they are put back at the front
    ByRole<Bitboard> checkingSquares_;
};

} // namespace adoube

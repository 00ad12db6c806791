#pragma once

#include "rules/position.h"
#include "search/value.h"

#include <algorithm>

namespace adoube {

/// Returns whether a move is neither a capture nor a promotion to a queen.
inline bool isQuiet(const Position& position, Move move) {
    return !position.capturedBy(move) && move.promotion() != Role::Queen;
}

/// One entry of a history table: a running score from -limit to limit.
class HistoryEntry {
public:
    static constexpr int limit = 16'384;

    int value() const { return value_; }
    /// Adds a bonus, or a penalty if negative. The old value decays in proportion ("history gravity"), which
    /// keeps it within the limit.
    void update(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
    }

private:
    std::int16_t value_ = 0;
};

/// A table indexed by the moving piece's colour and role, and by its destination.
template <typename Entry>
using ByPieceTo = ByColor<ByRole<BySquare<Entry>>>;

/// History scores of quiet moves played after one given move, by piece and destination.
using PieceToHistory = ByPieceTo<HistoryEntry>;
/// The continuation history tables for the moves played one and two plies earlier.
using ContinuationHistories = std::array<PieceToHistory*, 2>;

/// The history heuristics of one search thread: main, capture and continuation history for ordering and
/// pruning moves, and correction history for the static evaluation. The Searcher owns it and keeps it between
/// searches. It is too large for the stack.
class SearchHistory {
public:
    /// Returns the continuation history table for the moves that follow `move`. Null moves share the table of
    /// a pawn's move to a1, which is very rare.
    PieceToHistory* continuationHistoryAfter(const Position& before, Move move) {
        return move.isPass() ? &continuationHistory_[before.turn()][Role::Pawn][Square::A1]
                             : &entryOf(continuationHistory_, before, move);
    }

    /// Returns the sum of a quiet move's main history and its two continuation histories. Higher is better.
    int quietScore(const Position& position, Move move, const ContinuationHistories& continuations) const {
        return mainHistory_[position.turn()][move.from()][move.to()].value() +
               entryOf(*continuations[0], position, move).value() +
               entryOf(*continuations[1], position, move).value();
    }

    /// Returns the capture history of a capture or queen promotion. Higher is better.
    int captureScore(const Position& position, Move move) const {
        return entryOf(captureHistory_, position, move)[position.capturedBy(move).value_or(Role::King)]
            .value();
    }

    /// Adds a bonus, or a penalty if negative, to every table that scores this move.
    void update(const Position& position, Move move, const ContinuationHistories& continuations, int bonus) {
        if (!isQuiet(position, move)) {
            entryOf(captureHistory_, position, move)[position.capturedBy(move).value_or(Role::King)].update(
                bonus);
            return;
        }
        mainHistory_[position.turn()][move.from()][move.to()].update(bonus);
        for (PieceToHistory* continuationHistory : continuations)
            entryOf(*continuationHistory, position, move).update(bonus);
    }

    /// Returns the centipawns to add to the static evaluation, based on how search results have differed from
    /// it in positions with the same pawns, or with the same non-pawn pieces of one side.
    Value correctionOf(const Position& position) const {
        int sum = 0;
        for (const std::size_t slot : correctionSlots(position.board()))
            sum += correctionHistory_[position.turn()][slot].value();
        return sum / 400;
    }

    /// Updates the correction history. `error` is the result of a search to `depth` minus the static
    /// evaluation.
    void updateCorrection(const Position& position, int depth, Value error) {
        for (const std::size_t slot : correctionSlots(position.board()))
            correctionHistory_[position.turn()][slot].update(
                std::clamp(3 * error * depth, -HistoryEntry::limit / 4, HistoryEntry::limit / 4));
    }

private:
    static constexpr int correctionBits = 15;

    template <typename Table>
    static auto entryOf(Table& table, const Position& position, Move move)
        -> decltype(table[Color::White][Role::Pawn][Square::A1]) {
        return table[position.turn()][position.board().roleAt(move.from())][move.to()];
    }

    static std::array<std::size_t, 3> correctionSlots(const Board& board) {
        const auto slotOf = [](Bitboard first, Bitboard second) {
            return static_cast<std::size_t>((first.bits() * 0x9e3779b97f4a7c15 +
                                             (second.bits() ^ second.bits() >> 32) * 0xc2b2ae3d27d4eb4f) >>
                                            (64 - correctionBits));
        };
        const auto slotOfPieces = [&](Color color) {
            return slotOf(board.pieces(color) & ~board.pieces(Role::Pawn), board.pieces(color, Role::King));
        };
        return {slotOf(board.pieces(Color::White, Role::Pawn), board.pieces(Color::Black, Role::Pawn)),
                slotOfPieces(Color::White), slotOfPieces(Color::Black)};
    }

    ByColor<BySquare<BySquare<HistoryEntry>>> mainHistory_;
    /// The last index is the captured role. A promotion without a capture uses the king's slot.
    ByPieceTo<ByRole<HistoryEntry>> captureHistory_;
    ByPieceTo<PieceToHistory> continuationHistory_;
    ByColor<std::array<HistoryEntry, std::size_t{1} << correctionBits>> correctionHistory_;
};

} // namespace adoube

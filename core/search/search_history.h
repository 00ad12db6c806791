#pragma once

#include "search/threats.h"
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

/// What the score of a quiet move depends on, besides the move and the position.
struct HistoryContext {
    /// These are the continuation history tables for the moves played one, two and four plies earlier.
    std::array<PieceToHistory*, 3> continuations{};
    Threats threats;
};

/// The entries of the correction history that apply to one position.
using CorrectionSlots = std::array<std::uint16_t, 4>;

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

    /// Returns the sum of a quiet move's main history and its continuation histories. Higher is better.
    int quietScore(const Position& position, Move move, const HistoryContext& context) const {
        return mainEntryOf(mainHistory_, position, move, context).value() +
               entryOf(*context.continuations[0], position, move).value() +
               entryOf(*context.continuations[1], position, move).value() +
               entryOf(*context.continuations[2], position, move).value() / 2;
    }

    /// Returns the capture history of a capture or queen promotion. Higher is better.
    int captureScore(const Position& position, Move move) const {
        return entryOf(captureHistory_, position, move)[position.capturedBy(move).value_or(Role::King)]
            .value();
    }

    /// Adds a bonus, or a penalty if negative, to every table that scores this move.
    void update(const Position& position, Move move, const HistoryContext& context, int bonus) {
        if (!isQuiet(position, move)) {
            entryOf(captureHistory_, position, move)[position.capturedBy(move).value_or(Role::King)].update(
                bonus);
            return;
        }
        updateMain(position, move, context, bonus);
        for (PieceToHistory* continuationHistory : context.continuations)
            entryOf(*continuationHistory, position, move).update(bonus);
    }

    /// Adds a bonus to the main history of a quiet move only.
    void updateMain(const Position& position, Move move, const HistoryContext& context, int bonus) {
        mainEntryOf(mainHistory_, position, move, context).update(bonus);
    }

    /// Returns the slots for positions with the same pawns, with the same other pieces of either side, and
    /// after the same two moves.
    static CorrectionSlots correctionSlots(const Board& board, Move lastMove, Move moveBefore) {
        const auto slotOf = [](std::uint64_t first, std::uint64_t second) {
            return static_cast<std::uint16_t>(
                (first * 0x9e3779b97f4a7c15 + (second ^ second >> 32) * 0xc2b2ae3d27d4eb4f) >>
                (64 - correctionBits));
        };
        const auto slotOfPieces = [&](Color color) {
            return slotOf((board.pieces(color) & ~board.pieces(Role::Pawn)).bits(),
                          board.pieces(color, Role::King).bits());
        };
        return {slotOf(board.pieces(Color::White, Role::Pawn).bits(),
                       board.pieces(Color::Black, Role::Pawn).bits()),
                slotOfPieces(Color::White), slotOfPieces(Color::Black),
                slotOf(lastMove.bits(), moveBefore.bits())};
    }

    /// Returns the centipawns to add to the static evaluation, based on how search results have differed from
    /// it in positions with the same slots.
    Value correctionOf(Color mover, const CorrectionSlots& places) const {
        int sum = 0;
        for (const std::size_t slot : places)
            sum += correctionHistory_[mover][slot].value();
        return sum / 610;
    }

    /// Updates the correction history. `error` is the result of a search to `depth` minus the static
    /// evaluation.
    void updateCorrection(Color mover, const CorrectionSlots& places, int depth, Value error) {
        for (const std::size_t slot : places)
            correctionHistory_[mover][slot].update(
                std::clamp(7 * error * depth, -HistoryEntry::limit / 4, HistoryEntry::limit / 4));
    }

private:
    static constexpr int correctionBits = 15;

    template <typename Table>
    static auto entryOf(Table& table, const Position& position, Move move)
        -> decltype(table[Color::White][Role::Pawn][Square::A1]) {
        return table[position.turn()][position.board().roleAt(move.from())][move.to()];
    }

    template <typename Table>
    static auto mainEntryOf(Table& table, const Position& position, Move move, const HistoryContext& context)
        -> decltype(table[Color::White][Square::A1][Square::A1][0]) {
        const Bitboard attacked = context.threats.all();
        return table[position.turn()][move.from()][move.to()]
                    [(attacked.contains(move.from()) ? 2U : 0U) + (attacked.contains(move.to()) ? 1U : 0U)];
    }

    /// The last index says which of the move's two squares the opponent attacks.
    ByColor<BySquare<BySquare<std::array<HistoryEntry, 4>>>> mainHistory_;
    /// The last index is the captured role. A promotion without a capture uses the king's slot.
    ByPieceTo<ByRole<HistoryEntry>> captureHistory_;
    ByPieceTo<PieceToHistory> continuationHistory_;
    ByColor<std::array<HistoryEntry, std::size_t{1} << correctionBits>> correctionHistory_;
};

} // namespace adoube

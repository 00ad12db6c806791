#pragma once

#include "rules/position.h"
#include "search/value.h"

#include <algorithm>

namespace adoube {

inline bool isQuiet(const Position& position, Move move) {
    return !position.capturedBy(move) && move.promotion() != Role::Queen;
}

/// How well something has done in the search so far.
class HistoryEntry {
public:
    static constexpr int limit = 16'384;

    int value() const { return value_; }
    /// Old merit decays in proportion, which keeps it within the limit.
    void adjust(int change) {
        value_ = static_cast<std::int16_t>(value_ + change - value_ * std::abs(change) / limit);
    }

private:
    std::int16_t value_ = 0;
};

template <typename Entry>
using ByArrival = ByColor<ByRole<BySquare<Entry>>>;

/// The merits of quiet moves as sequels to one earlier move.
using PieceToHistory = ByArrival<HistoryEntry>;
/// Those of the moves one and two plies back.
using Antecedents = std::array<PieceToHistory*, 2>;

/// What one thread has learnt of moves and of the evaluation's errors. It lasts from search to search, and is
/// too large for the stack.
class SearchHistory {
public:
    /// Passes share the entry of a pawn's move to a1, which is hardly ever made.
    PieceToHistory* sequelsTo(const Position& before, Move move) {
        return move.isPass() ? &continuationHistory_[before.turn()][Role::Pawn][Square::A1]
                             : &entryOf(continuationHistory_, before, move);
    }

    int quietMerit(const Position& position, Move move, const Antecedents& antecedents) const {
        return quiets_[position.turn()][move.from()][move.to()].value() +
               entryOf(*antecedents[0], position, move).value() +
               entryOf(*antecedents[1], position, move).value();
    }

    int captureMerit(const Position& position, Move move) const {
        return entryOf(captures_, position, move)[position.capturedBy(move).value_or(Role::King)].value();
    }

    void adjust(const Position& position, Move move, const Antecedents& antecedents, int change) {
        if (!isQuiet(position, move)) {
            entryOf(captures_, position, move)[position.capturedBy(move).value_or(Role::King)].adjust(change);
            return;
        }
        quiets_[position.turn()][move.from()][move.to()].adjust(change);
        for (PieceToHistory* sequels : antecedents)
            entryOf(*sequels, position, move).adjust(change);
    }

    /// By how much searches have differed from the evaluation, in positions with the same pawns or the same
    /// pieces.
    Value correctionOf(const Position& position) const {
        int sum = 0;
        for (const std::size_t slot : correctionSlots(position.board()))
            sum += corrections_[position.turn()][slot].value();
        return sum / 400;
    }

    void noteError(const Position& position, int depth, Value error) {
        for (const std::size_t slot : correctionSlots(position.board()))
            corrections_[position.turn()][slot].adjust(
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

    ByColor<BySquare<BySquare<HistoryEntry>>> quiets_;
    ByArrival<ByRole<HistoryEntry>> captures_; ///< by the man taken; a promotion "takes a king"
    ByArrival<PieceToHistory> continuationHistory_;
    ByColor<std::array<HistoryEntry, std::size_t{1} << correctionBits>> corrections_;
};

} // namespace adoube

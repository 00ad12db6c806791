#pragma once

#include "library/collection_index.h"
#include "library/filter.h"
#include "library/signature.h"

#include <bit>

namespace adoube {

/// Finds the games whose main lines reach one position, with the same pieces, side to move, castling rights
/// and en passant right. It replays only the games whose signatures allow the position. It is immutable, so
/// threads may share it.
class PositionFinder {
public:
    explicit PositionFinder(const Position& sought)
        : sought_(sought),
          bits_(phaseBitsOf(sought.board())),
          pieceCount_(sought.board().occupied().count()),
          pawnsAtHome_(pawnsAtHome(sought.board())) {}

    /// Calls `visit(hit, indexInBlock)`, in file order, for each game of the slice that passes the filter and
    /// reaches the position. The hit has the ply at which the position first arose.
    template <typename Visit>
    void findIn(const CollectionIndex::Slice& slice, const CompiledFilter& compiled,
                const Visit& visit) const {
        const BlockIndex& block = *slice.block;
        const CompiledFilter::BlockFilter blockFilter(compiled, block);
        for (const CollectionIndex::Range& range : slice.ranges) {
            const std::size_t end = range.firstInBlock + range.count;
            for (std::size_t word = range.firstInBlock / 64; word * 64 < end; ++word) {
                for (std::uint64_t games = candidates(block, word); games != 0; games &= games - 1) {
                    const std::size_t indexInBlock =
                        word * 64 + static_cast<std::size_t>(std::countr_zero(games));
                    if (indexInBlock < range.firstInBlock || indexInBlock >= end ||
                        !blockFilter.passes(indexInBlock))
                        continue;
                    if (const auto ply = plyIn(block, indexInBlock))
                        visit(Hit{static_cast<std::uint32_t>(range.firstInFile + indexInBlock -
                                                             range.firstInBlock),
                                  *ply},
                              indexInBlock);
                }
            }
        }
    }

    /// Returns `moves[ply]`. It takes the first moves from the entry instead, which avoids a cache miss.
    static Move moveAt(const BlockIndex::Entry& entry, std::span<const Move> moves, std::size_t ply) {
        return ply < entry.firstMoves.size() ? entry.firstMoves[ply] : moves[ply];
    }

private:
    static Bitboard pawnsAtHome(const Board& board) {
        return (board.pieces(Color::White, Role::Pawn) & Bitboard(Rank::Second)) |
               (board.pieces(Color::Black, Role::Pawn) & Bitboard(Rank::Seventh));
    }

    /// Returns a bit for each of the 64 games from `64 * word` on, which is set if the game may reach the
    /// position.
    std::uint64_t candidates(const BlockIndex& block, std::size_t word) const {
        const std::size_t rowSize = (block.size() + 63) / 64;
        std::uint64_t games = ~std::uint64_t{0};
        for (const std::uint16_t bit : bits_)
            games &= block.parts().signatures[bit * rowSize + word];
        return games;
    }

    bool isSought(const Position& position) const {
        return position.key() == sought_.key() && position.board() == sought_.board();
    }

    /// Replays a game, and returns the number of plies after which it first has the position, or none if it
    /// never does.
    std::optional<std::uint32_t> plyIn(const BlockIndex& block, std::size_t indexInBlock) const {
        const IndexedGame game(block, indexInBlock);
        if (isSought(game.start().position))
            return 0;
        Position position = game.start().position;
        const std::span<const Move> moves = game.moves();
        for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
            position.play(moveAt(game.entry(), moves, ply));
            if (isSought(position))
                return ply + 1;
            // A pawn cannot return to its starting rank, nor a captured piece to the board, so the game can
            // be given up early.
            if (position.halfmoveClock() == 0 && ((pawnsAtHome_ & ~pawnsAtHome(position.board())).any() ||
                                                  position.board().occupied().count() < pieceCount_))
                break;
        }
        return std::nullopt;
    }

    Position sought_;
    PhaseBits bits_;
    int pieceCount_;
    Bitboard pawnsAtHome_;
};

} // namespace adoube

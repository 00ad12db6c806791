#pragma once

#include "library/collection_index.h"
#include "library/filter.h"
#include "library/signature.h"

#include <bit>

namespace adoube {

/// Finds the games whose main lines reach one position: the same men, mover, and rights to castle and to take
/// en passant.
class PositionFinder {
public:
    explicit PositionFinder(const Position& sought)
        : sought_(sought),
          bits_(phaseBitsOf(sought.board())),
          menCount_(sought.board().occupied().count()),
          pawnsAtHome_(pawnsAtHome(sought.board())) {}

    /// Calls `visit` in order with each hit, where the position first arose, and the game's place in the
    /// segment.
    template <typename Visit>
    void findIn(const CollectionIndex::Part& part, const CompiledFilter& sieve, const Visit& visit) const {
        const BlockIndex& segment = *part.segment;
        const CompiledFilter::Mesh mesh(sieve, segment);
        for (const CollectionIndex::Stretch& stretch : part.stretches) {
            const std::size_t end = stretch.place + stretch.count;
            for (std::size_t word = stretch.place / 64; word * 64 < end; ++word) {
                for (std::uint64_t games = candidates(segment, word); games != 0; games &= games - 1) {
                    const std::size_t place = word * 64 + static_cast<std::size_t>(std::countr_zero(games));
                    if (place < stretch.place || place >= end || !mesh.passes(place))
                        continue;
                    if (const auto ply = plyIn(segment, place))
                        visit(Hit{static_cast<std::uint32_t>(stretch.game + place - stretch.place), *ply},
                              place);
                }
            }
        }
    }

    /// Takes the first moves from the entry, which spares a trip to memory.
    static Move moveAt(const BlockIndex::Entry& entry, std::span<const Move> moves, std::size_t ply) {
        return ply < entry.opening.size() ? entry.opening[ply] : moves[ply];
    }

private:
    static Bitboard pawnsAtHome(const Board& board) {
        return (board.pieces(Color::White, Role::Pawn) & Bitboard(Rank::Second)) |
               (board.pieces(Color::Black, Role::Pawn) & Bitboard(Rank::Seventh));
    }

    std::uint64_t candidates(const BlockIndex& segment, std::size_t word) const {
        const std::size_t rowSize = (segment.size() + 63) / 64;
        std::uint64_t games = ~std::uint64_t{0};
        for (const std::uint16_t bit : bits_)
            games &= segment.parts().signatures[bit * rowSize + word];
        return games;
    }

    bool isSought(const Position& position) const {
        return position.key() == sought_.key() && position.board() == sought_.board();
    }

    std::optional<std::uint32_t> plyIn(const BlockIndex& segment, std::size_t place) const {
        const IndexedGame game(segment, place);
        if (isSought(game.start().position))
            return 0;
        Position position = game.start().position;
        const std::span<const Move> moves = game.moves();
        for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
            position.play(moveAt(game.entry(), moves, ply));
            if (isSought(position))
                return ply + 1;
            // No pawn comes home, and no man comes back.
            if (position.halfmoveClock() == 0 && ((pawnsAtHome_ & ~pawnsAtHome(position.board())).any() ||
                                                  position.board().occupied().count() < menCount_))
                break;
        }
        return std::nullopt;
    }

    Position sought_;
    PhaseBits bits_;
    int menCount_;
    Bitboard pawnsAtHome_;
};

} // namespace adoube

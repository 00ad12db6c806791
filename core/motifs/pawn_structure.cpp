#include "motifs/pawn_structure.h"

namespace adoube {
namespace {

Bitboard neighbouringFiles(File file) {
    const Bitboard own(file);
    return (file == File::A ? Bitboard() : own.shifted(-1)) | (file == File::H ? Bitboard() : own.shifted(1));
}

Bitboard ranksAhead(Color color, Square square) {
    Bitboard ranks;
    for (const Rank rank : allRanks) {
        if (relativeRank(color, rank) > relativeRank(color, rankOf(square)))
            ranks |= Bitboard(rank);
    }
    return ranks;
}

template <typename Test>
Bitboard pawnsThat(const Board& board, Color color, const Test& passes) {
    Bitboard found;
    for (const Square pawn : board.pieces(color, Role::Pawn)) {
        if (passes(pawn))
            found |= pawn;
    }
    return found;
}

} // namespace

Bitboard passedPawns(const Board& board, Color color) {
    return pawnsThat(board, color, [&](Square pawn) {
        const Bitboard blockers =
            (board.pieces(Role::Pawn) & Bitboard(fileOf(pawn))) |
            (board.pieces(opposite(color), Role::Pawn) & neighbouringFiles(fileOf(pawn)));
        return (ranksAhead(color, pawn) & blockers).empty();
    });
}

Bitboard isolatedPawns(const Board& board, Color color) {
    return pawnsThat(board, color, [&](Square pawn) {
        return (board.pieces(color, Role::Pawn) & neighbouringFiles(fileOf(pawn))).empty();
    });
}

Bitboard doubledPawns(const Board& board, Color color) {
    return pawnsThat(board, color, [&](Square pawn) {
        return (board.pieces(color, Role::Pawn) & Bitboard(fileOf(pawn))).several();
    });
}

} // namespace adoube

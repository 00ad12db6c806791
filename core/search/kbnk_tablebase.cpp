#include "search/kbnk_tablebase.h"

#include "search/geometry.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::size_t placementCount = std::size_t{64} * 32 * 64;
constexpr int noMate = 1000;

/// Returns the table index of a placement. The bishop must be on a dark square.
std::size_t placementOf(Square king, Square bishop, Square knight) {
    const int index = (indexOf(king) * 32 + indexOf(bishop) / 2) * 64 + indexOf(knight);
    return static_cast<std::size_t>(index);
}

template <typename Visit>
void forEachPlacement(Visit visit) {
    for (const Square king : allSquares) {
        for (const Square bishop : darkSquares & ~Bitboard(king)) {
            for (const Square knight : ~(Bitboard(king) | bishop))
                visit(king, bishop, knight);
        }
    }
}

} // namespace

bool KbnkTablebase::covers(const Position& position) {
    const Board& board = position.board();
    return !board.isShatranj() && board.occupied().count() == 4 &&
           board.pieces(position.turn(), Role::Bishop).any() &&
           board.pieces(position.turn(), Role::Knight).any();
}

KbnkTablebase::KbnkTablebase() : placements_(placementCount), lengths_(placementCount) {
    forEachPlacement([this](Square king, Square bishop, Square knight) {
        placements_[placementOf(king, bishop, knight)].attacked =
            kingAttacks(king) | knightAttacks(knight) | bishopAttacks(bishop, Bitboard(king) | knight);
    });
}

void KbnkTablebase::solveFurther() {
    ++length_;
    isSolved_ = true;
    forEachPlacement([this](Square king, Square bishop, Square knight) { findLosses(king, bishop, knight); });
    forEachPlacement([this](Square king, Square bishop, Square knight) { retract(king, bishop, knight); });
}

void KbnkTablebase::findLosses(Square king, Square bishop, Square knight) {
    const std::size_t index = placementOf(king, bishop, knight);
    Placement& here = placements_[index];
    const Bitboard possible = ~(kingAttacks(king) | king | bishop | knight);
    const Bitboard flights = ~(here.attacked | king);
    const Bitboard notStalemated = neighboursOf(flights) | here.attacked;
    here.newlyLost = possible & notStalemated & ~neighboursOf(flights & ~here.won) & ~here.lost;
    here.lost |= here.newlyLost;
    for (const Square weakKing : here.newlyLost) {
        lengths_[index][weakKing] = length_;
        isSolved_ = false;
    }
}

/// Marks as won the placements from which one move reaches a newly lost position. A move that would pass over
/// the bare king, or start with it in check, need not be excluded, because the king's moves to attacked
/// squares are never considered.
void KbnkTablebase::retract(Square king, Square bishop, Square knight) {
    const Bitboard lost = placements_[placementOf(king, bishop, knight)].newlyLost;
    if (lost.empty())
        return;
    const Bitboard pieces = Bitboard(king) | bishop | knight;
    for (const Square from : kingAttacks(king) & ~pieces)
        placements_[placementOf(from, bishop, knight)].won |= lost & ~Bitboard(from);
    for (const Square from : bishopAttacks(bishop, pieces) & ~pieces)
        placements_[placementOf(king, from, knight)].won |= lost & ~Bitboard(from);
    for (const Square from : knightAttacks(knight) & ~pieces)
        placements_[placementOf(king, bishop, from)].won |= lost & ~Bitboard(from);
}

int KbnkTablebase::movesToMate(const Position& position) const {
    const Board& board = position.board();
    const Color mirror = isLight(board.pieces(Role::Bishop).first()) ? Color::Black : Color::White;
    const auto seen = [mirror](Square square) { return relativeSquare(mirror, square); };
    const std::size_t index =
        placementOf(seen(position.king(opposite(position.turn()))), seen(board.pieces(Role::Bishop).first()),
                    seen(board.pieces(Role::Knight).first()));
    const int length = lengths_[index][seen(position.king(position.turn()))];
    return length == 0 ? noMate : length - 1;
}

MoveList KbnkTablebase::quickest(const Position& position, const MoveList& moves) const {
    int least = noMate;
    for (const Move move : moves)
        least = std::min(least, movesToMate(position.after(move)));
    MoveList best;
    for (const Move move : moves) {
        if (movesToMate(position.after(move)) == least)
            best.push_back(move);
    }
    return best;
}

} // namespace adoube

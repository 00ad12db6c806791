#include "search/move_picker.h"

#include "rules/attacks.h"
#include "search/static_exchange.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace adoube {

MovePicker::MovePicker(const Position& position, MoveList& moves, const MoveHints& hints)
    : position_(position), moves_(moves.begin()), count_(moves.size()), hints_(hints) {}

Move MovePicker::next() {
    if (stage_ == Stage::HashMove) {
        Move* const end = moves_ + count_;
        if (Move* const found = hints_.hashMove.isPass() ? end : std::find(moves_, end, hints_.hashMove);
            found != end) {
            *found = moves_[--count_];
            return std::exchange(hints_.hashMove, Move::pass());
        }
        scoreCaptures();
    }
    while (stage_ == Stage::GoodCaptures && taken_ < capturesEnd_) {
        const Move move = takeBest(capturesEnd_);
        if (staticExchangeAtLeast(position_, move, -hints_.searchHistory.captureScore(position_, move) / 62))
            return move;
        moves_[badCount_++] = move;
    }
    if (stage_ == Stage::GoodCaptures)
        scoreQuiets();
    if (stage_ == Stage::Quiets) {
        if (taken_ < count_)
            return takeBest(count_);
        stage_ = Stage::BadCaptures;
        taken_ = 0;
    }
    return taken_ < badCount_ ? moves_[taken_++] : Move::pass();
}

void MovePicker::skipQuietsButChecks() {
    std::size_t kept = taken_;
    for (std::size_t i = taken_; i < count_; ++i) {
        if (givesCheck(moves_[i])) {
            scores_[kept] = scores_[i];
            std::swap(moves_[kept++], moves_[i]);
        }
    }
    count_ = kept;
}

void MovePicker::scoreCaptures() {
    stage_ = Stage::GoodCaptures;
    for (std::size_t i = 0; i < count_; ++i) {
        if (isQuiet(position_, moves_[i]))
            continue;
        const Move move = moves_[i];
        std::swap(moves_[i], moves_[capturesEnd_]);
        scores_[capturesEnd_++] = 24 * materialGain(position_, move) +
                                  hints_.searchHistory.captureScore(position_, move) / 2 -
                                  indexOf(position_.board().roleAt(move.from()));
    }
}

void MovePicker::scoreQuiets() {
    stage_ = Stage::Quiets;
    const Color them = opposite(position_.turn());
    const Board& board = position_.board();
    const Square king = position_.king(them);
    for (const Role role : {Role::Pawn, Role::Knight, Role::Bishop, Role::Rook})
        checkingSquares_[role] = board.attacksOf({them, role}, king, board.occupied());
    checkingSquares_[Role::Queen] = board.isShatranj()
                                        ? firzanAttacks(king)
                                        : checkingSquares_[Role::Bishop] | checkingSquares_[Role::Rook];
    for (std::size_t i = capturesEnd_; i < count_; ++i) {
        const Move move = moves_[i];
        const Bitboard unsafe = hints_.context.threats.byCheaperThan(board.roleAt(move.from()));
        const int escapes = (unsafe.contains(move.from()) ? 1 : 0) - (unsafe.contains(move.to()) ? 1 : 0);
        scores_[i] = hints_.searchHistory.quietScore(position_, move, hints_.context) + 15'000 * escapes +
                     (givesCheck(move) ? 2900 : 0) + (move == hints_.killer ? 34'000 : 0);
    }
}

Move MovePicker::takeBest(std::size_t end) {
    // The index is packed into the low bits of the score, so that finding the maximum needs no branch.
    constexpr int indices = 512;
    static_assert(MoveList::capacity <= indices);
    int best = std::numeric_limits<int>::min();
    for (std::size_t i = taken_; i < end; ++i)
        best = std::max(best, scores_[i] * indices + static_cast<int>(i));
    const auto index = static_cast<std::size_t>(best & (indices - 1));
    scores_[index] = scores_[taken_];
    std::swap(moves_[index], moves_[taken_]);
    return moves_[taken_++];
}

} // namespace adoube

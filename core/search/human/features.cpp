#include "search/human/features.h"

#include "rules/legal_moves.h"
#include "search/evaluation.h"
#include "search/geometry.h"
#include "search/static_exchange.h"

namespace adoube::policy {
namespace {

constexpr int roles = 6;

/// Returns how many of the ascending `bounds` the value reaches.
int bandOf(int value, std::initializer_list<int> bounds) {
    return static_cast<int>(std::ranges::upper_bound(bounds, value) - bounds.begin());
}

int oneIf(bool fact) {
    return fact ? 1 : 0;
}

/// The most that the side to move can win by a capture or promotion, and how many squares the piece travels
/// to do it.
struct BestCapture {
    Value gain = 0;
    int distance = 0;

    static constexpr int bands = 6;
    int band() const { return bandOf(gain, {100, 200, 300, 400, 600}); }
};

BestCapture bestCaptureOf(const Position& position) {
    BestCapture capture;
    for (const Move move : legalCapturesAndPromotions(position)) {
        if (staticExchangeAtLeast(position, move, capture.gain + 1))
            capture = {staticExchangeValue(position, move), kingSteps(move.from(), move.to())};
    }
    return capture;
}

/// Rates the danger to a piece: 0 if it is not attacked, 1 if it is attacked but defended, 2 if it is
/// attacked and undefended, and 3 if a cheaper piece attacks it.
int dangerOn(const Board& board, Square square, Piece piece) {
    const Bitboard attackers = board.attackers(opposite(piece.color), square);
    for (const Square attacker : attackers & ~board.pieces(Role::King)) {
        if (valueInPawns[board.roleAt(attacker)] < valueInPawns[piece.role])
            return 3;
    }
    return attackers.empty() ? 0 : 1 + oneIf(board.attackers(piece.color, square).empty());
}

/// A move with what can be seen of the position after it without a search.
struct MovePreview {
    Move move;
    Position after;
    /// This is the opponent's best capture after the move.
    BestCapture capture;
    Value staticEval = 0;

    Value netEval() const { return staticEval - capture.gain; }
};

/// Computes the policy network's inputs. The order and sizes of the feature groups must match policy.bin.
class FeatureExtractor {
public:
    FeatureExtractor(const Situation& situation, const MoveList& moves)
        : situation_(situation),
          position_(situation.position),
          board_(position_.board()),
          us_(position_.turn()) {
        threat_ = position_.inCheck() ? BestCapture() : bestCaptureOf(position_.after(Move::pass()));
        const network::Kernels& kernels = network::fastestKernels();
        Accumulator before;
        Accumulator after;
        before.reset(position_, kernels);
        previews_.reserve(moves.size());
        for (const Move move : moves) {
            const Position next = position_.after(move);
            after.update(before, position_, move, next, kernels);
            previews_.push_back({move, next, bestCaptureOf(next), -after.evaluate(next, kernels)});
            bestStaticEval_ = std::max(bestStaticEval_, previews_.back().staticEval);
            bestNetEval_ = std::max(bestNetEval_, previews_.back().netEval());
        }
    }

    PositionFeatures extracted() const {
        PositionFeatures result;
        addShared(result.shared);
        result.moves.reserve(previews_.size());
        for (const MovePreview& preview : previews_) {
            Features<20>& features = result.moves.emplace_back(result.shared.end());
            addPath(features, preview.move);
            addRecency(features, preview.move);
            addTactics(features, preview);
            addThreats(features, preview);
        }
        return result;
    }

private:
    int placeOf(Role role, Square square) const {
        return 64 * indexOf(role) + indexOf(relativeSquare(us_, square));
    }
    Role moverOf(Move move) const { return board_.roleAt(move.from()); }

    void addShared(Features<48>& features) const {
        for (const Square square : board_.occupied())
            features.activate((board_.pieces(us_).contains(square) ? 0 : 64 * roles) +
                              placeOf(board_.roleAt(square), square));
        features.skip(2 * 64 * roles);
        // The rating activates its own band and all lower ones, so that neighbouring ratings give similar
        // results.
        constexpr int ratingBands = 9;
        for (int band = 0; band < ratingBands && 900 + 200 * band <= indexOf(situation_.rating); ++band)
            features.activate(band);
        features.skip(ratingBands);
        const Move last = situation_.lastMove;
        features.add(last.isPass() ? 64 : indexOf(relativeSquare(us_, last.landing())), 65);
        features.add(bandOf(position_.moveNumber(), {2, 3, 4, 5, 7, 10, 15, 22, 35}), 10);
        features.add(bandOf(board_.material(us_) - board_.material(opposite(us_)), {-6, -2, 0, 1, 3, 7}), 7);
        features.add(board_.occupied().count() / 4, 9);
        features.add(position_.inCheck() ? BestCapture::bands : threat_.band(), BestCapture::bands + 1);
        features.add(indexOf(us_), 2);
    }

    void addPath(Features<20>& features, Move move) const {
        const Role role = moverOf(move);
        const int advance =
            indexOf(relativeRank(us_, rankOf(move.to()))) - indexOf(relativeRank(us_, rankOf(move.from())));
        features.add(placeOf(role, move.from()), 64 * roles);
        features.add(placeOf(role, move.landing()), 64 * roles);
        features.add((3 * indexOf(role) + bandOf(advance, {0, 1})) * 8 +
                         kingSteps(move.from(), move.landing()),
                     24 * roles);
        features.add(8 * indexOf(role) + kingSteps(move.landing(), position_.king(opposite(us_))), 8 * roles);
        features.add(move.isCastling() ? 5 : indexOf(move.promotion().value_or(Role::Pawn)), 6);
    }

    /// Adds the features that relate a move to the last two moves, because people look where the play has
    /// just been.
    void addRecency(Features<20>& features, Move move) const {
        const Move last = situation_.lastMove;
        const Move own = situation_.ownLastMove;
        const int captures = oneIf(position_.capturedBy(move).has_value());
        const bool isAttackedByLastMove =
            !last.isPass() && board_.attackers(opposite(us_), move.from()).contains(last.landing());
        const int again =
            own.isPass() || own.landing() != move.from() ? 0 : 1 + oneIf(own.from() == move.to());
        features.add(2 * (last.isPass() ? 8 : kingSteps(last.landing(), move.to())) + captures, 18);
        features.add(3 * indexOf(moverOf(move)) + again, 3 * roles);
        features.add(8 * indexOf(moverOf(move)) + 2 * dangerOn(board_, move.from(), {us_, moverOf(move)}) +
                         oneIf(isAttackedByLastMove),
                     8 * roles);
    }

    void addTactics(Features<20>& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const int role = indexOf(moverOf(move));
        const Value exchange = staticExchangeValue(position_, move);
        const std::initializer_list<int> losses{1, 10, 20, 35, 50, 70, 100, 140, 190, 260, 350, 500, 800};
        const int ending = oneIf(preview.after.inCheck()) + 2 * oneIf(!hasLegalMove(preview.after));
        features.add(roles * role + indexOf(position_.capturedBy(move).value_or(Role::King)), roles * roles);
        features.add(9 * role + bandOf(exchange, {-400, -200, -100, 0, 1, 200, 300, 500}), 9 * roles);
        features.add((2 * ending + oneIf(exchange < 0)) * roles + role, 8 * roles);
        features.add(BestCapture::bands * threat_.band() + preview.capture.band(),
                     BestCapture::bands * BestCapture::bands);
        features.add(2 * preview.capture.distance + oneIf(preview.capture.gain >= 200), 16);
        features.add(bandOf(bestStaticEval_ - preview.staticEval, losses), 14);
        features.add(bandOf(bestNetEval_ - preview.netEval(), losses), 14);
    }

    void addThreats(Features<20>& features, const MovePreview& preview) const {
        const Board& board = preview.after.board();
        const Color them = opposite(us_);
        const Square landing = preview.move.landing();
        const Piece piece{us_, board.roleAt(landing)};
        const Bitboard attacked = attacksOf(piece, landing, board.occupied());
        int mostValuable = 0;
        int victims = 0;
        for (const Square square : attacked& board.pieces(them)) {
            if (dangerOn(board, square, {them, board.roleAt(square)}) < 2)
                continue;
            mostValuable = std::max(mostValuable, 1 + indexOf(board.roleAt(square)));
            ++victims;
        }
        const int role = indexOf(piece.role);
        features.add((7 * role + mostValuable) * 2 + oneIf(victims > 1), 14 * roles);
        features.add(4 * role + dangerOn(board, landing, piece), 4 * roles);
        features.add(4 * role + std::min(3, (attacked & kingAttacks(preview.after.king(them))).count()),
                     4 * roles);
    }

    const Situation& situation_;
    const Position& position_;
    const Board& board_;
    Color us_;
    BestCapture threat_;
    std::vector<MovePreview> previews_;
    Value bestStaticEval_ = -infiniteValue;
    Value bestNetEval_ = -infiniteValue;
};

} // namespace

Situation Situation::at(const History& history, Elo rating) {
    const auto moves = history.moves();
    const auto back = [moves](std::size_t plies) {
        return moves.size() < plies ? Move() : moves[moves.size() - plies];
    };
    return {history.current(), back(1), back(2), rating};
}

PositionFeatures extractFeatures(const Situation& situation, const MoveList& moves) {
    return FeatureExtractor(situation, moves).extracted();
}

} // namespace adoube::policy

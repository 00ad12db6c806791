#include "search/human/features.h"

#include "rules/legal_moves.h"
#include "search/geometry.h"
#include "search/human/attack_map.h"
#include "search/static_exchange.h"

namespace adoube::policy {
namespace {

constexpr int roles = 6;
constexpr int dangers = 4;

/// Returns how many of the ascending `bounds` the value reaches.
int bandOf(int value, std::initializer_list<int> bounds) {
    int band = 0;
    for (const int bound : bounds)
        band += value >= bound ? 1 : 0;
    return band;
}

/// Sorts a number of centipawns, which is seldom negative, into one of this many bands.
constexpr int sizeBands = 20;
int sizeBandOf(int centipawns) {
    return bandOf(centipawns,
                  {1, 5, 10, 16, 23, 32, 43, 56, 72, 92, 120, 155, 200, 260, 340, 450, 600, 900, 4000});
}

/// Does the same for a number of either sign.
constexpr int signedBands = 20;
int signedBandOf(int centipawns) {
    return bandOf(centipawns, {-4000, -600, -380, -240, -150, -90, -50, -25, -10, 0, 10, 25, 50, 90, 150, 240,
                               380, 600, 4000});
}

int oneIf(bool fact) {
    return fact ? 1 : 0;
}

/// The capture or promotion by which the side to move wins most. The move is a pass if none wins anything.
struct BestCapture {
    Value gain = 0;
    Move move;

    static constexpr int bands = 6;
    int band() const { return bandOf(gain, {100, 200, 300, 400, 600}); }
};

BestCapture bestCaptureOf(const Position& position) {
    BestCapture capture;
    for (const Move move : legalCapturesAndPromotions(position)) {
        if (staticExchangeAtLeast(position, move, capture.gain + 1))
            capture = {staticExchangeValue(position, move), move};
    }
    return capture;
}

/// A move with what can be seen of the position after it.
struct MovePreview {
    Move move;
    Role role;
    MoveValue value;
    Position after;
    AttackMap attacks;
    /// This is the opponent's best capture after the move.
    BestCapture reply;
};

/// Computes the policy network's inputs. The order and sizes of the feature groups must match policy.bin.
class FeatureExtractor {
public:
    FeatureExtractor(const Situation& situation, const MoveList& moves, std::span<const MoveValue> values)
        : situation_(situation),
          position_(situation.position),
          board_(position_.board()),
          us_(position_.turn()),
          them_(opposite(us_)),
          moves_(moves),
          values_(values.first(moves.size())),
          ofPassing_(values.back()),
          attacks_(board_),
          threat_(position_.inCheck() ? BestCapture() : bestCaptureOf(position_.after(Move::pass()))) {
        best_ = {-MoveValue::mate, -MoveValue::mate, -MoveValue::mate};
        for (const MoveValue& value : values_) {
            best_.immediate = std::max(best_.immediate, value.immediate);
            best_.settled = std::max(best_.settled, value.settled);
        }
        if (const auto& before = situation.earlier[1]) {
            for (const Move move : legalMoves(*before))
                possibleBefore_[move.from()] |= move.to();
        }
        if (const auto& before = situation.earlier[0]) {
            lastVictim_ = before->capturedBy(lastMove());
            threatBefore_ = bestCaptureOf(*before);
        }
    }

    PositionFeatures extracted() const {
        PositionFeatures result;
        addPosition(result.shared);
        addCircumstances(result.shared);
        assert(result.shared.end() == sharedFeatureCount);
        result.moves.reserve(moves_.size());
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            const Position after = position_.after(moves_[i]);
            const MovePreview preview{moves_[i], board_.roleAt(moves_[i].from()), values_[i],
                                      after,     AttackMap(after.board()),        bestCaptureOf(after)};
            MoveFeatures& features = result.moves.emplace_back(result.shared.end());
            addPath(features, preview);
            addRecency(features, preview);
            addValues(features, preview);
            addExchanges(features, preview);
            addControl(features, preview);
            addChangesOfDanger(features, preview);
            addTargets(features, preview);
            addNeighbours(features, preview);
            assert(features.end() == featureCount);
        }
        return result;
    }

private:
    Move lastMove() const { return situation_.recentMoves[0]; }
    int seenIndexOf(Square square) const { return indexOf(relativeSquare(us_, square)); }
    int placeOf(Role role, Square square) const { return 64 * indexOf(role) + seenIndexOf(square); }
    /// Returns a number below 12 for the side and role of the piece on a square.
    int kindOn(const Board& board, Square square) const {
        return (board.pieces(us_).contains(square) ? 0 : roles) + indexOf(board.roleAt(square));
    }
    static int stepsFrom(Move earlier, Square square) {
        return earlier.isPass() ? 8 : kingSteps(earlier.landing(), square);
    }
    /// Returns how many turns ago, from 1 to 3, `side` moved a piece to the square, or 0 if it did not.
    int turnsSinceArrival(Color side, Square square) const {
        for (std::size_t ply = side == us_ ? 1 : 0; ply < situation_.recentMoves.size(); ply += 2) {
            if (stepsFrom(situation_.recentMoves[ply], square) == 0)
                return static_cast<int>(ply / 2) + 1;
        }
        return 0;
    }

    void addPosition(SharedFeatures& features) const {
        for (const Square square : board_.occupied())
            features.activate(64 * kindOn(board_, square) + seenIndexOf(square));
        features.skip(2 * roles * 64);
        features.add(bandOf(board_.material(us_) - board_.material(them_), {-6, -2, 0, 1, 3, 7}), 7);
        features.add(board_.occupied().count() / 3, 11);
        features.add(oneIf(board_.pieces(us_, Role::Queen).any()) +
                         2 * oneIf(board_.pieces(them_, Role::Queen).any()),
                     4);
        features.add(3 * (position_.castlingRooks() & homeRank(us_)).count() +
                         (position_.castlingRooks() & homeRank(them_)).count(),
                     9);
        features.add(position_.inCheck() ? BestCapture::bands : threat_.band(), BestCapture::bands + 1);
        features.add(signedBandOf(best_.settled), signedBands);
        features.add(sizeBandOf(best_.settled - ofPassing_.settled), sizeBands);
        features.add(sizeBandOf(ofPassing_.immediate - ofPassing_.settled), sizeBands);
    }

    void addCircumstances(SharedFeatures& features) const {
        // The rating activates its own band and all lower ones, so that neighbouring ratings give similar
        // results.
        constexpr int ratingBands = 9;
        for (int band = 0; band < ratingBands && 900 + 200 * band <= indexOf(situation_.rating); ++band)
            features.activate(band);
        features.skip(ratingBands);
        features.add(bandOf(position_.moveNumber(), {2, 3, 4, 5, 7, 10, 15, 22, 35}), 10);
        features.add(indexOf(us_), 2);
        for (const Move move : std::span(situation_.recentMoves).first(2)) {
            const bool isThere = !move.isPass() && board_.occupied().contains(move.landing());
            features.add(isThere ? placeOf(board_.roleAt(move.landing()), move.landing()) : 64 * roles,
                         64 * roles + 1);
        }
        features.add(indexOf(lastVictim_.value_or(Role::King)), roles);
        // A threat that the player has just ignored is likely to be ignored again.
        features.add(2 * threatBefore_.band() + oneIf(threatBefore_.move.to() == threat_.move.to()),
                     2 * BestCapture::bands);
    }

    void addPath(MoveFeatures& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const int role = indexOf(preview.role);
        const int advance = seenIndexOf(move.to()) / 8 - seenIndexOf(move.from()) / 8;
        const int direction = 2 * bandOf(advance, {0, 1}) + oneIf(fileOf(move.from()) == fileOf(move.to()));
        features.add(placeOf(preview.role, move.from()), 64 * roles);
        features.add(placeOf(preview.role, move.landing()), 64 * roles);
        features.add((6 * role + direction) * 7 + kingSteps(move.from(), move.to()) - 1, 42 * roles);
        for (const Color side : {us_, them_}) {
            const int steps = kingSteps(move.landing(), position_.king(side));
            features.add((8 * role + steps) * 3 +
                             bandOf(kingSteps(move.from(), position_.king(side)) - steps, {0, 1}),
                         24 * roles);
        }
        features.add(move.isCastling() ? 5 : indexOf(move.promotion().value_or(Role::Pawn)), 6);
        const Bitboard file(fileOf(move.landing()));
        const Bitboard theirPawns = preview.after.board().pieces(them_, Role::Pawn);
        bool isPassed = true;
        for (const Square pawn : theirPawns&(file | neighboursOf(file)))
            isPassed = isPassed && seenIndexOf(pawn) / 8 <= seenIndexOf(move.landing()) / 8;
        features.add(8 * role + 4 * oneIf(isPassed) + 2 * oneIf((file & theirPawns).any()) +
                         oneIf((file & board_.pieces(us_, Role::Pawn) & ~Bitboard(move.from())).any()),
                     8 * roles);
    }

    /// Adds the features that relate a move to the latest moves, because people look where the play has just
    /// been, carry out what they prepared, and go on overlooking what they overlooked.
    void addRecency(MoveFeatures& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const Move own = situation_.recentMoves[1];
        const int role = indexOf(preview.role);
        const bool captures = position_.capturedBy(move).has_value();
        const bool isAttackedByLastMove =
            !lastMove().isPass() && board_.attackers(them_, move.from()).contains(lastMove().landing());
        const bool returns = std::ranges::count(situation_.recentMoves, Move(move.to(), move.from())) > 0;
        features.add(
            4 * stepsFrom(lastMove(), move.to()) + 2 * oneIf(lastVictim_.has_value()) + oneIf(captures), 36);
        features.add(9 * stepsFrom(own, move.from()) + stepsFrom(own, move.to()), 81);
        features.add((4 * role + turnsSinceArrival(us_, move.from())) * 2 + oneIf(returns), 8 * roles);
        features.add(2 * (dangers * role + indexOf(attacks_.dangerTo({us_, preview.role}, move.from()))) +
                         oneIf(isAttackedByLastMove),
                     2 * dangers * roles);
        const bool wasPossible = possibleBefore_[move.from()].contains(move.to());
        const auto& before = situation_.earlier[1];
        const int exchangeBefore =
            wasPossible && before && !move.isCastling()
                ? 1 + bandOf(staticExchangeValue(*before, Move(move.from(), move.to())), {0, 1})
                : 0;
        features.add((4 * role + exchangeBefore) * 5 +
                         (captures ? 1 + turnsSinceArrival(them_, move.to()) : 0),
                     20 * roles);
        const auto vacated = [&](Move earlier) {
            return oneIf(!earlier.isPass() &&
                         (between(move.from(), move.to()) | move.to()).contains(earlier.from()));
        };
        const bool supportsOwn = !own.isPass() && board_.attackers(us_, move.to()).contains(own.landing());
        features.add(8 * role + 4 * oneIf(supportsOwn) + 2 * vacated(own) + vacated(lastMove()), 8 * roles);
        const bool wasPrepared = supportsOwn || vacated(own) > 0 || stepsFrom(own, move.from()) == 0;
        features.add(4 * bandOf(preview.value.settled - ofPassing_.immediate, {60, 250, 4000}) +
                         2 * oneIf(wasPrepared) + oneIf(wasPossible),
                     16);
    }

    void addValues(MoveFeatures& features, const MovePreview& preview) const {
        const MoveValue value = preview.value;
        int better = 0;
        int betterAtOnce = 0;
        int betterOfPiece = 0;
        for (std::size_t i = 0; i < values_.size(); ++i) {
            better += oneIf(values_[i].settled > value.settled);
            betterAtOnce += oneIf(values_[i].immediate > value.immediate);
            betterOfPiece +=
                oneIf(values_[i].settled > value.settled && moves_[i].from() == preview.move.from());
        }
        features.add(sizeBandOf(best_.immediate - value.immediate), sizeBands);
        features.add(sizeBandOf(best_.settled - value.settled), sizeBands);
        features.add(sizeBandOf(value.immediate - value.settled), sizeBands);
        features.add(signedBandOf(value.threatened - value.immediate), signedBands);
        features.add(signedBandOf(value.immediate - ofPassing_.immediate), signedBands);
        features.add(signedBandOf(value.settled - ofPassing_.settled), signedBands);
        features.add(
            8 * bandOf(better, {1, 2, 3, 4, 6, 9, 14}) + bandOf(betterAtOnce, {1, 2, 3, 4, 6, 9, 14}), 64);
        features.add(betterOfPiece, 5);
    }

    void addExchanges(MoveFeatures& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const Move reply = preview.reply.move;
        const int role = indexOf(preview.role);
        const Value exchange = staticExchangeValue(position_, move);
        const int ending =
            oneIf(preview.after.inCheck()) + 2 * oneIf(preview.value.settled == MoveValue::mate);
        features.add(roles * role + indexOf(position_.capturedBy(move).value_or(Role::King)), roles * roles);
        features.add(9 * role + bandOf(exchange, {-400, -200, -100, 0, 1, 200, 300, 500}), 9 * roles);
        features.add((2 * ending + oneIf(exchange < 0)) * roles + role, 8 * roles);
        features.add(BestCapture::bands * threat_.band() + preview.reply.band(),
                     BestCapture::bands * BestCapture::bands);
        if (!reply.isPass()) {
            const int target = reply.to() == move.landing() ? 2 : oneIf(reply == threat_.move);
            const int capturer = indexOf(preview.after.board().roleAt(reply.from()));
            features.activate((3 * capturer + target) * 7 + kingSteps(reply.from(), reply.to()) - 1);
        }
        features.skip(21 * roles);
    }

    /// Adds who controls the move's two squares, and how it changes the piece's reach.
    void addControl(MoveFeatures& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const Board& after = preview.after.board();
        const int role = indexOf(preview.role);
        const Piece piece{us_, after.roleAt(move.landing())};
        for (const Color side : {us_, them_}) {
            features.add(attacks_.rolesAttacking(side, move.from()), 64);
            features.add(preview.attacks.rolesAttacking(side, move.landing()), 64);
        }
        const Bitboard reach = attacksOf(piece, move.landing(), after.occupied());
        const auto mobilityBand = [&](Bitboard squares) {
            return bandOf((squares & ~board_.pieces(us_)).count(), {2, 4, 6, 9, 13});
        };
        features.add(
            (6 * role + mobilityBand(attacksOf({us_, preview.role}, move.from(), board_.occupied()))) * 6 +
                mobilityBand(reach),
            36 * roles);
        features.add(dangers * role + indexOf(preview.attacks.dangerTo(piece, move.landing())),
                     dangers * roles);
        const Bitboard nearKing = reach & kingAttacks(position_.king(them_));
        features.add(8 * role + 2 * std::min(3, nearKing.count()) +
                         oneIf((nearKing & attacks_.attackedBy(us_)).any()),
                     8 * roles);
    }

    /// Adds each other piece that the move brings into danger or out of it.
    void addChangesOfDanger(MoveFeatures& features, const MovePreview& preview) const {
        const Move move = preview.move;
        const Bitboard attacked =
            (board_.pieces(us_) & (attacks_.attackedBy(them_) | preview.attacks.attackedBy(them_))) |
            (board_.pieces(them_) & (attacks_.attackedBy(us_) | preview.attacks.attackedBy(us_)));
        for (const Square square : attacked & ~(Bitboard(move.from()) | move.to())) {
            const Piece piece = *board_.pieceAt(square);
            const Danger before = attacks_.dangerTo(piece, square);
            const Danger after = preview.attacks.dangerTo(piece, square);
            if (before != after)
                features.activate((dangers * kindOn(board_, square) + indexOf(before)) * dangers +
                                  indexOf(after));
        }
        features.skip(2 * roles * dangers * dangers);
    }

    /// Adds each piece that the moved piece attacks or defends, and each that it pins or skewers.
    void addTargets(MoveFeatures& features, const MovePreview& preview) const {
        const Board& board = preview.after.board();
        const Square landing = preview.move.landing();
        const Piece piece{us_, board.roleAt(landing)};
        const int role = indexOf(piece.role);
        const Bitboard targets = attacksOf(piece, landing, board.occupied()) & board.occupied();
        for (const Square square : targets) {
            const Danger danger = preview.attacks.dangerTo(*board.pieceAt(square), square);
            features.activate((2 * roles * role + kindOn(board, square)) * dangers + indexOf(danger));
        }
        features.skip(2 * roles * roles * dangers);
        const Bitboard behind =
            attacksOf(piece, landing, board.occupied() ^ targets) & board.pieces(them_) & ~targets;
        for (const Square square : behind)
            features.activate(roles * kindOn(board, (between(landing, square) & targets).first()) +
                              indexOf(board.roleAt(square)));
        features.skip(2 * roles * roles);
        const bool answersLastMove = !lastMove().isPass() && targets.contains(lastMove().landing());
        const bool guardsThreatened = !threat_.move.isPass() && targets.contains(threat_.move.to());
        features.add(4 * role + 2 * oneIf(answersLastMove) + oneIf(guardsThreatened), 4 * roles);
    }

    /// Adds each piece within two steps of where the piece lands, by its place relative to that square.
    void addNeighbours(MoveFeatures& features, const MovePreview& preview) const {
        const Board& board = preview.after.board();
        const Square landing = preview.move.landing();
        const int centre = seenIndexOf(landing);
        const int mover = preview.role == Role::Pawn ? 0 : 1 + oneIf(preview.role == Role::King);
        for (const Square square :
             neighboursOf(kingAttacks(landing)) & board.occupied() & ~Bitboard(landing)) {
            const int seen = seenIndexOf(square);
            // The board is mirrored so that the piece lands on the queen's side.
            const int across = (seen % 8 - centre % 8) * (centre % 8 < 4 ? 1 : -1);
            features.activate((2 * roles * mover + kindOn(board, square)) * 25 +
                              5 * (seen / 8 - centre / 8 + 2) + across + 2);
        }
        features.skip(3 * 2 * roles * 25);
    }

    const Situation& situation_;
    const Position& position_;
    const Board& board_;
    Color us_;
    Color them_;
    const MoveList& moves_;
    std::span<const MoveValue> values_;
    MoveValue ofPassing_;
    MoveValue best_;
    AttackMap attacks_;
    /// This is the opponent's best capture if the player passes.
    BestCapture threat_;
    /// This is the best capture that the opponent had at its last move.
    BestCapture threatBefore_;
    std::optional<Role> lastVictim_;
    /// These are the destinations that each of the player's pieces had a move ago.
    BySquare<Bitboard> possibleBefore_;
};

} // namespace

PositionFeatures extractFeatures(const Situation& situation, const MoveList& moves,
                                 std::span<const MoveValue> values) {
    return FeatureExtractor(situation, moves, values).extracted();
}

} // namespace adoube::policy

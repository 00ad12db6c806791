#include "review/positional_causes.h"

#include "motifs/captures.h"
#include "motifs/pawn_structure.h"
#include "motifs/tactics.h"
#include "review/judgement.h"
#include "review/phases.h"
#include "rules/legal_moves.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::size_t perpetualPlies = 5;

/// A possible cause, with a rough estimate of what it is worth in centipawns.
struct Candidate {
    int weight = 0;
    Cause cause = Cause::Unknown;
    std::size_t pointLength = 0;
    std::vector<PlacedPiece> pieces;
};

Bitboard nonPawns(const Board& board, Color color) {
    return board.pieces(color) & ~board.pieces(Role::Pawn) & ~board.pieces(Role::King);
}

int advanceOf(Color color, Square square) {
    return indexOf(relativeRank(color, rankOf(square)));
}

int stepsFromCentre(Square square) {
    const auto steps = [](int line) { return std::max(3 - line, line - 4); };
    return steps(indexOf(fileOf(square))) + steps(indexOf(rankOf(square)));
}

/// The pieces, pawns aside, that attack a square next to the enemy king.
Bitboard kingAttackers(const Position& position, Color attacker) {
    const Board& board = position.board();
    const Square king = position.king(opposite(attacker));
    Bitboard attackers;
    for (const Square square : kingAttacks(king) | king)
        attackers |= board.attackers(attacker, square);
    return attackers & nonPawns(board, attacker);
}

/// The squares next to the enemy king that have more attackers than defenders besides the king.
Bitboard weakSquaresAtKing(const Position& position, Color attacker) {
    const Board& board = position.board();
    const Square king = position.king(opposite(attacker));
    Bitboard weak;
    for (const Square square : kingAttacks(king) | king) {
        if (board.attackers(attacker, square).count() >
            (square == king ? 0 : board.attackers(opposite(attacker), square).count() - 1))
            weak |= square;
    }
    return weak;
}

/// It is no attack with a single piece, or against a king that is well guarded.
int attackWeight(const Position& position, Color attacker) {
    constexpr ByRole<int> weights{{0, 35, 30, 40, 70, 0}};
    const Bitboard attackers = kingAttackers(position, attacker);
    if (!attackers.several() || (attackers.count() == 2 && !weakSquaresAtKing(position, attacker).several()))
        return 0;
    int weight = 0;
    for (const Square square : attackers)
        weight += weights[position.board().roleAt(square)];
    return weight;
}

/// The number of files at and beside the king on which one of its pawns stands one or two squares ahead.
int shelterOf(const Position& position, Color owner) {
    const Square king = position.king(owner);
    const int middle = std::clamp(indexOf(fileOf(king)), 1, 6);
    Bitboard files;
    for (const Square pawn : position.board().pieces(owner, Role::Pawn)) {
        const int ahead = advanceOf(owner, pawn) - advanceOf(owner, king);
        if (std::abs(indexOf(fileOf(pawn)) - middle) <= 1 && ahead >= 1 && ahead <= 2)
            files |= squareAt(fileOf(pawn), Rank::First);
    }
    return files.count();
}

int passerWeight(Color color, Square pawn) {
    constexpr std::array weights{0, 20, 25, 45, 80, 140, 220, 0};
    return weights[static_cast<std::size_t>(advanceOf(color, pawn))];
}

Bitboard weakPawns(const Board& board, Color color) {
    return isolatedPawns(board, color) | doubledPawns(board, color);
}

/// The squares to which the piece could go without being taken by a pawn or a lesser piece.
int safeMobility(const Board& board, Square square) {
    const Piece piece = *board.pieceAt(square);
    int count = 0;
    for (const Square to : board.attacksOf(piece, square, board.occupied()) & ~board.pieces(piece.color)) {
        Bitboard lesser;
        for (const Role role : allRoles)
            lesser |= role != Role::King && board.valueOf(role) < board.valueOf(piece.role)
                          ? board.pieces(role)
                          : Bitboard();
        count += (board.attackers(opposite(piece.color), to) & lesser).empty() ? 1 : 0;
    }
    return count;
}

/// The first few plies of a line, up to a point at which no exchange is under way.
Line earlyPart(const Line& line) {
    constexpr std::size_t leastPlies = 6;
    std::size_t end = std::min(leastPlies, line.size());
    while (end > 0 && end < line.size() && line.at(end).capturedBy(line.move(end)) &&
           line.move(end).to() == line.move(end - 1).to())
        ++end;
    return line.part(0, end);
}

/// Lists what one side achieves in one line, and not in another from the same position.
class Achievements {
public:
    Achievements(const Line& line, const Line& other, Color side)
        : line_(line),
          other_(other),
          us_(side),
          them_(opposite(side)),
          first_(line.at(0).turn() == side ? 0 : 1) {
        findKingAttack();
        findShelter();
        findCastling();
        findPassedPawn();
        findWeakPawn();
        findTrade();
        findTempo();
        findInvasion();
        if (first_ >= line.size())
            return;

        // The rest concern a quiet first move that the other line does not get to play.
        if (const Move move = line.move(first_);
            !move.isCastling() && !line.at(first_).capturedBy(move) && !isInOtherLine(move)) {
            findPawnAdvance(move);
            findPin(move);
            findActivity(move);
        }
    }

    const std::vector<Candidate>& all() const { return found_; }

private:
    const Position& end() const { return line_.at(line_.size()); }
    const Position& otherEnd() const { return other_.at(other_.size()); }
    bool hasQueen() const { return !end().isShatranj() && end().board().pieces(us_, Role::Queen).any(); }
    /// Whether the other line gets to play the same move. The line's very first move is its own in any case,
    /// since the other has passed it up for now.
    bool isInOtherLine(Move move) const {
        return move != line_.move(0) && std::ranges::count(other_.moves(), move) > 0;
    }

    /// The length of the line at which the measure has reached its final value for good.
    template <typename Measure>
    std::size_t lengthToReach(const Measure& measure) const {
        std::size_t length = line_.size();
        while (length > 1 && measure(line_.at(length - 1)) >= measure(end()))
            --length;
        return length;
    }

    /// Whether the position after that many plies comes from the first move itself, or from an exchange that
    /// one of our first two moves begins. Anything later was a matter of choice.
    bool isDirect(std::size_t length) const {
        const bool isExchange = line_.at(length - 1).capturedBy(line_.move(length - 1)).has_value();
        return length == 1 || (isExchange && length <= (first_ == 0 ? 2 : 5));
    }

    void findKingAttack() {
        const auto weight = [this](const Position& position) { return attackWeight(position, us_); };
        if (const int gain = weight(end()) - weight(otherEnd()); gain > 0) {
            const std::size_t length = lengthToReach(weight);
            const bool isPrompt = length <= first_ + 3 || checksIn(line_.part(0, length), them_) > 0;
            if (isPrompt && !isInOtherLine(line_.move(length - 1)))
                found_.push_back({hasQueen() ? gain + 30 : gain, Cause::KingAttack, length,
                                  piecesOn(line_.boardAt(length), kingAttackers(line_.at(length), us_))});
        }
        if (const int checks = checksIn(line_, them_); checks >= 2 && checks > checksIn(other_, them_) + 1 &&
                                                       checksIn(line_.part(0, first_ + 3), them_) > 0) {
            std::size_t length = line_.size();
            while (line_.at(length).turn() != them_ || !line_.at(length).inCheck())
                --length;
            found_.push_back({45 * checks, Cause::KingAttack, length, {}});
        }
    }

    void findShelter() {
        const auto gaps = [this](const Position& position) { return 3 - shelterOf(position, them_); };
        const int opened = gaps(end()) - std::max(gaps(line_.at(0)), gaps(otherEnd()));
        if (opened <= 0 || !hasQueen())
            return;
        const std::size_t length = lengthToReach(gaps);
        const File file = fileOf(line_.at(length).king(them_));
        const bool isKingsStep = line_.move(length - 1).from() == line_.at(length - 1).king(them_) &&
                                 !line_.move(length - 1).isCastling() &&
                                 !line_.at(length - 1).capturedBy(line_.move(length - 1));
        const bool isCentral = file == File::D || file == File::E;
        if (!isKingsStep && isDirect(length) &&
            (!isCentral || (length == 1 && fileOf(line_.move(0).from()) == File::F)))
            found_.push_back({40 + 25 * (opened + gaps(end())),
                              Cause::KingShelter,
                              length,
                              {{Role::King, line_.at(length).king(them_)}}});
    }

    void findCastling() {
        const auto hasLostRight = [this](const Position& position) {
            return (position.castlingRooks() & homeRank(them_)).empty();
        };
        const auto castles = [this](const Line& line) {
            for (std::size_t ply = 0; ply < line.size(); ++ply) {
                if (line.move(ply).isCastling() && line.at(ply).turn() == them_)
                    return true;
            }
            return false;
        };
        if (!hasQueen() || !hasLostRight(end()) || castles(line_) ||
            (hasLostRight(otherEnd()) && !castles(other_)))
            return;
        const std::size_t length = lengthToReach(hasLostRight);
        if (length == 1 || (line_.at(length - 1).inCheck() && length <= first_ + 4) || isDirect(length))
            found_.push_back({110, Cause::Castling, length, {{Role::King, line_.at(length).king(them_)}}});
    }

    void findPassedPawn() {
        const auto foremost = [this](const Position& position) {
            const Bitboard passers = passedPawns(position.board(), us_);
            return passers.empty() ? std::nullopt
                                   : std::optional(us_ == Color::White ? passers.last() : passers.first());
        };
        const auto weight = [&](const Position& position) {
            return foremost(position) ? passerWeight(us_, *foremost(position)) : 0;
        };
        const int gain = weight(end()) - weight(otherEnd());
        if (gain <= 0 || weight(end()) <= weight(line_.at(0)))
            return;
        const std::size_t length = lengthToReach(weight);
        const int advance = advanceOf(us_, *foremost(line_.at(length)));
        const bool isPush = line_.move(length - 1).to() == *foremost(line_.at(length)) &&
                            !line_.at(length - 1).capturedBy(line_.move(length - 1));

        // The more pieces there are to stop it, the further and the sooner it must have come.
        const bool isPrompt = length <= first_ + 1;
        const bool isDangerous = isEndgame(line_.boardAt(0))
                                     ? advance >= 4 || isPrompt
                                     : (advance >= 4 && isPrompt) || (advance >= 5 && isPush);
        if (isDangerous || !end().board().hasNonPawns(them_))
            found_.push_back(
                {gain + 30, Cause::PassedPawn, length, {{Role::Pawn, *foremost(line_.at(length))}}});
    }

    void findWeakPawn() {
        const auto count = [this](const Position& position) {
            return weakPawns(position.board(), them_).count();
        };
        const int added = count(end()) - std::max(count(line_.at(0)), count(otherEnd()));
        if (added <= 0)
            return;
        const std::size_t length = lengthToReach(count);
        const Board& board = line_.boardAt(length);

        // Where a pawn is simply won or given, the structure is the smaller part of the story.
        if (length <= 3 && isDirect(length) && line_.at(length - 1).turn() == them_ &&
            (length == 1 ||
             (line_.endOfExchange(length - 2) >= length && line_.materialAt(length, us_).worth == 0)))
            found_.push_back(
                {25 + 25 * added, Cause::WeakPawn, length,
                 piecesOn(board, weakPawns(board, them_) & ~weakPawns(line_.boardAt(0), them_))});
    }

    /// Finds an even trade that begins by the reply to our first move, and that the other line avoids.
    void findTrade() {
        for (std::size_t ply = 0; ply < std::min(first_ + 2, line_.size()); ++ply) {
            const std::size_t length = line_.endOfExchange(ply);
            const auto victim = line_.at(ply).capturedBy(line_.move(ply));
            if (!victim || victim == Role::Pawn || length == ply + 1 ||
                MaterialChange::between(line_.boardAt(ply), line_.boardAt(length), us_).worth != 0)
                continue;
            const PlacedPiece taken{*victim, line_.move(ply).to()};
            const PlacedPiece taker{line_.boardAt(ply).roleAt(line_.move(ply).from()),
                                    line_.move(ply).from()};
            const auto [ours, theirs] =
                line_.at(ply).turn() == us_ ? std::pair(taker, taken) : std::pair(taken, taker);
            const Board& after = line_.boardAt(length);
            if (otherEnd().board().pieces(them_, theirs.role).count() <=
                after.pieces(them_, theirs.role).count())
                continue;
            const bool leavesOnlyPawns = !after.hasNonPawns(us_) && !after.hasNonPawns(them_);
            const int weight = victim == Role::Queen ? 130 : 75;
            found_.push_back({leavesOnlyPawns ? 400 : weight, Cause::Trade, length, {theirs, ours}});
        }
    }

    void findTempo() {
        for (std::size_t ply = first_; ply + 1 < std::min(first_ + 4, line_.size()); ply += 2) {
            const Move move = line_.move(ply);
            const Board& board = line_.boardAt(ply + 1);
            const Square driven = line_.move(ply + 1).from();
            if ((ply >= other_.size() || other_.move(ply) != move) && !line_.at(ply).capturedBy(move) &&
                !line_.at(ply + 1).capturedBy(line_.move(ply + 1)) &&
                (targetsOf(board, move.landing()) & nonPawns(board, them_)).contains(driven))
                if (ply == first_ ||
                    (first_ == 1 && (board.roleAt(driven) == Role::Queen || driven == line_.move(0).to())))
                    found_.push_back(
                        {ply == first_ ? 65 : 45, Cause::Tempo, ply + 1, piecesOn(board, driven)});
        }
    }

    void findInvasion() {
        for (std::size_t ply = first_; ply < std::min(first_ + 3, line_.size()); ply += 2) {
            const Move move = line_.move(ply);
            const int advance = advanceOf(us_, move.landing());
            const std::size_t later = std::min(ply + 2, line_.size());
            const bool stays = nonPawns(line_.boardAt(later), us_).contains(move.to()) &&
                               (later == line_.size() || line_.move(later).from() != move.to() ||
                                advanceOf(us_, line_.move(later).to()) >= advance);
            const bool enters = advance >= 4 && (advanceOf(us_, move.from()) < 4 ||
                                                 (advance == 6 && advanceOf(us_, move.from()) < 6));
            if (stays && enters && !line_.at(ply).capturedBy(move) && !isInOtherLine(move))
                found_.push_back({30 + 12 * (advance - 2) - 4 * static_cast<int>(ply - first_),
                                  Cause::Invasion, ply + 1, piecesOn(line_.boardAt(ply + 1), move.to())});
        }
    }

    void findPawnAdvance(Move move) {
        const Board& board = line_.boardAt(first_);
        if (board.roleAt(move.from()) != Role::Pawn)
            return;
        const Bitboard centralFiles =
            Bitboard(File::C) | Bitboard(File::D) | Bitboard(File::E) | Bitboard(File::F);
        const Bitboard attacked = pawnAttacks(us_, move.to()) & board.pieces(them_, Role::Pawn);
        if (attacked.any())
            found_.push_back({58,
                              Cause::PawnBreak,
                              first_ + 1,
                              {{Role::Pawn, move.to()}, {Role::Pawn, attacked.first()}}});
        else if (centralFiles.contains(move.to()) && advanceOf(us_, move.to()) >= 3 && !isEndgame(board))
            found_.push_back({55, Cause::Centre, first_ + 1, {{Role::Pawn, move.to()}}});
    }

    void findPin(Move move) {
        const Board& board = line_.boardAt(first_ + 1);
        for (const Pin& pin : pinsBy(board, us_)) {
            if (pin.pinner == move.to() && board.roleAt(pin.pinned) != Role::Pawn)
                found_.push_back({70,
                                  Cause::Pin,
                                  first_ + 1,
                                  {piecesOn(board, pin.pinner)[0], piecesOn(board, pin.pinned)[0],
                                   piecesOn(board, pin.behind)[0]}});
        }
    }

    void findActivity(Move move) {
        const Board& before = line_.boardAt(first_);
        const Board& after = line_.boardAt(first_ + 1);

        int gain = 0;
        if ((nonPawns(before, us_) & ~before.pieces(Role::Queen)).contains(move.from()))
            gain = safeMobility(after, move.to()) - safeMobility(before, move.from());
        else if (move.from() == line_.at(first_).king(us_) && isEndgame(before))
            gain = 4 * (stepsFromCentre(move.from()) - stepsFromCentre(move.to()));
        if (gain >= 3)
            found_.push_back(
                {25 + 5 * std::min(gain, 7), Cause::ActivePiece, first_ + 1, piecesOn(after, move.to())});
    }

    const Line& line_;
    const Line& other_;
    Color us_;
    Color them_;
    std::size_t first_; ///< The ply of our first move.
    std::vector<Candidate> found_;
};

/// Whether the side that moves at ply `first` keeps checking, in a line that the engine scores as a draw.
bool isPerpetualCheck(const Line& line, std::size_t first, const Score& score) {
    constexpr int drawMargin = 15;
    const Line start = line.part(std::min(first, line.size()), first + perpetualPlies);
    return checksIn(start, opposite(start.at(0).turn())) >= 3 &&
           std::abs(score.centipawnsFor(Color::White)) <= drawMargin;
}

/// The faults that lie in the move itself, or in the result that it throws away.
std::vector<Candidate> ownFaults(const JudgedMove& judged, const Line& played) {
    constexpr int winning = 220;
    constexpr int holdable = 110;
    const Color mover = judged.position.turn();
    const Board& board = judged.position.board();
    const Move move = judged.move;
    const int before = judged.before.score.centipawnsFor(mover);
    const int after = judged.after.score.centipawnsFor(mover);
    std::vector<Candidate> faults;
    if (isPerpetualCheck(played, 1, judged.after.scoreOfLine()))
        faults.push_back({1000, Cause::PerpetualCheck, perpetualPlies + 1, {}});
    if (isEndgame(board) && before >= winning && after < holdable)
        faults.push_back({125, Cause::WonEnding, 1, {}});
    if (isEndgame(board) && before > -holdable && after <= -winning)
        faults.push_back({125, Cause::DrawnEnding, 1, {}});
    if (judged.position.capturedBy(move) || move.isCastling())
        return faults;

    // The move may shut in a bishop, as well as the piece that moves.
    for (const Square from : nonPawns(board, mover) & (board.pieces(Role::Bishop) | move.from())) {
        const Square square = from == move.from() ? move.to() : from;
        const int left = safeMobility(played.boardAt(1), square);
        if (const int lost = safeMobility(board, from) - left;
            left <= 3 && lost >= (from == move.from() ? 2 : 3))
            faults.push_back(
                {30 + 8 * std::min(lost, 5), Cause::PassivePiece, 1, piecesOn(played.boardAt(1), square)});
    }
    return faults;
}

} // namespace

std::optional<Explanation> explainPositionally(const JudgedMove& judged, const Line& played,
                                               const Line& best) {
    const Color mover = judged.position.turn();
    const Line earlyPlayed = earlyPart(played);
    const Line earlyBest = earlyPart(best);
    std::vector<Candidate> allowed = Achievements(earlyPlayed, earlyBest, opposite(mover)).all();
    std::ranges::move(ownFaults(judged, played), std::back_inserter(allowed));
    std::vector<Candidate> missed = Achievements(earlyBest, earlyPlayed, mover).all();
    if (isPerpetualCheck(best, 0, judged.before.scoreOfLine()))
        missed.push_back({1000, Cause::PerpetualCheck, perpetualPlies, {}});
    if (const auto principle = neglectedPrinciple(judged.position, judged.move, best.move(0))) {
        // A piece that comes out is always more active, and development is the plainer name for that.
        std::erase_if(missed, [](const Candidate& found) { return found.cause == Cause::ActivePiece; });
        missed.push_back({40, principle == OpeningPrinciple::Castle ? Cause::Castling : Cause::Development, 1,
                          principle == OpeningPrinciple::Castle
                              ? std::vector<PlacedPiece>()
                              : piecesOn(best.boardAt(0), best.move(0).from())});
    }

    // The move may give up pieces for others of the same nominal worth, such as a knight and a bishop for a
    // rook and a pawn.
    const Line settled = played.part(0, played.settledLength());
    const MaterialChange swapped = settled.materialAt(settled.size(), opposite(mover));
    if (swapped.worth == 0 && !swapped.won.empty() && judged.position.capturedBy(judged.move) &&
        best.materialAt(best.settledLength(), opposite(mover)).won != swapped.won)
        return Explanation{
            .kind = {Cause::Trade}, .line = settled, .pointLength = settled.size(), .material = swapped};

    // A small fault is not blamed for a large drop, whose real cause must lie deeper.
    constexpr double largestLoss = 30;
    int weight = static_cast<int>(2 * std::min(largestLoss, Judge().loss(mover, judged.before.scoreOfLine(),
                                                                         judged.after.scoreOfLine())));

    // Nor is it blamed where the engine would have sacrificed something, since that is what was missed.
    constexpr int mostForSmallFault = 70;
    if (gainBy(judged.position, best.move(0)) < -1)
        weight = std::max(weight, mostForSmallFault);
    std::optional<Explanation> explanation;
    for (const Lapse lapse : {Lapse::Allowed, Lapse::Missed}) {
        for (const Candidate& candidate : lapse == Lapse::Allowed ? allowed : missed) {
            if (candidate.weight <= weight)
                continue;
            weight = candidate.weight;
            explanation = {{candidate.cause, lapse},
                           lapse == Lapse::Allowed ? earlyPlayed : earlyBest,
                           candidate.pointLength,
                           candidate.pieces};
        }
    }
    return explanation;
}

} // namespace adoube

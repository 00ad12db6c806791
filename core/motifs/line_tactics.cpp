#include "motifs/line_tactics.h"

#include "motifs/captures.h"
#include "motifs/tactics.h"
#include "rules/legal_moves.h"
#include "rules/outcome.h"

#include <algorithm>

namespace adoube {
namespace {

PlacedPiece pieceOn(const Board& board, Square square) {
    return {board.roleAt(square), square};
}

Tactic mateOf(const Line& line) {
    const Position& end = line.at(line.size());
    const Board& board = end.board();
    const Color loser = end.turn();
    const Square king = end.king(loser);
    const Square checker = end.checkers().first();
    const Bitboard ahead = kingAttacks(king) & ~homeRank(loser);

    // One of the squares ahead may be covered by the enemy instead.
    const bool isBackRank = homeRank(loser).contains(king) &&
                            (homeRank(loser) & board.straightSliders(opposite(loser))).contains(checker) &&
                            !kingAttacks(king).contains(checker) && (ahead & board.pieces(loser)).several();
    return {isBackRank ? Motif::BackRankMate : Motif::Mate,
            line.size() - 1,
            pieceOn(board, checker),
            {pieceOn(board, king)}};
}

/// The pieces of the side to move that are en prise, with its king if that is in check.
Bitboard threatenedIn(const Position& position) {
    const Color owner = position.turn();
    if (!position.inCheck())
        return piecesEnPrise(position, owner);
    Bitboard threatened = position.king(owner);
    for (const Square attacker : position.board().pieces(opposite(owner)))
        threatened |= targetsOf(position.board(), attacker);
    return threatened;
}

/// Finds what made one profitable capture of a line possible.
class CaptureTactic {
public:
    CaptureTactic(const Line& line, std::size_t ply)
        : line_(line),
          ply_(ply),
          capture_(line.move(ply)),
          target_(line.at(ply).victimSquare(capture_)),
          us_(line.at(0).turn()) {}

    std::optional<Tactic> find() const {
        if (ply_ <= 2 && isTakeableAtOnce()) {
            const auto tactic = pinnedDefender();
            return tactic ? tactic : plainCapture();
        }
        for (const auto test : {&CaptureTactic::skewer, &CaptureTactic::fork,
                                &CaptureTactic::discoveredAttack, &CaptureTactic::pin, &CaptureTactic::trap,
                                &CaptureTactic::lostDefender, &CaptureTactic::pinnedDefender}) {
            if (auto tactic = (this->*test)())
                return tactic;
        }
        return std::nullopt;
    }

    /// The plainer ways of winning a piece, which fit most captures and so are tried last.
    std::optional<Tactic> findThreat() const {
        for (const std::size_t ply : preparingPlies()) {
            const Position& position = line_.at(ply + 1);
            const Board& board = position.board();
            const Square victim = victimAt(ply + 1);
            const Bitboard threatened = threatenedIn(position);
            if (!threatened.contains(victim) || (isEnPriseAt(ply) && ply > 0))
                continue;
            const PlacedPiece moved = pieceOn(board, line_.move(ply).landing());
            const Bitboard others =
                threatened & ~Bitboard(victim) &
                (board.roleAt(victim) == Role::Pawn ? wholeBoard : ~board.pieces(Role::Pawn));
            if (others.any())
                return Tactic{Motif::DoubleAttack, ply, moved,
                              piecesOn(board, Bitboard(victim) | piecesOn(board, others).front().square)};
            if ((victim == target_ || ply + 2 == ply_) && !isEnPriseAt(ply))
                return Tactic{Motif::WeakPoint, ply, moved, {pieceOn(board, victim)}};
        }

        // The piece looks defended, but the engine finds that it cannot afford to take back.
        return ply_ == 0 && line_.size() > 1 && line_.endOfExchange(0) == 1
                   ? std::optional(costOfRecapture().value_or(plainCapture()))
                   : std::nullopt;
    }

private:
    Square victimAt(std::size_t ply) const { return line_.earlierSquare(target_, ply_, ply); }
    Square capturerAt(std::size_t ply) const { return line_.earlierSquare(capture_.from(), ply_, ply); }
    /// Our last moves before the capture, the latest first.
    std::vector<std::size_t> preparingPlies() const {
        constexpr std::size_t reach = 4;
        std::vector<std::size_t> plies;
        for (std::size_t back = 2; back <= std::min(reach, ply_); back += 2)
            plies.push_back(ply_ - back);
        return plies;
    }
    bool isEnPriseAt(std::size_t ply) const {
        return piecesEnPrise(line_.at(ply), opposite(us_)).contains(victimAt(ply));
    }
    bool isTakeableAtOnce() const { return victimAt(0) == target_ && isEnPriseAt(0); }

    Tactic plainCapture() const {
        const Board& board = line_.boardAt(0);
        const bool isLoose =
            board.attackers(opposite(us_), target_, board.occupied() & ~Bitboard(capturerAt(0))).empty();
        return {isLoose ? Motif::LoosePiece : Motif::Underdefended,
                ply_,
                pieceOn(line_.boardAt(ply_), capture_.from()),
                {pieceOn(board, target_)}};
    }

    /// Finds the piece that taking back would lose, because the victim or the recapturing piece defends it.
    std::optional<Tactic> costOfRecapture() const {
        const Position& position = line_.at(1);
        const Board& board = line_.boardAt(0);
        std::optional<Tactic> overload;
        for (const Move recapture : legalMoves(position)) {
            if (recapture.to() != capture_.to())
                continue;
            const Position after = position.after(recapture);
            const Bitboard lost = piecesEnPrise(after, opposite(us_)) & ~Bitboard(recapture.to());
            for (const PlacedPiece piece : piecesOn(board, lost & board.occupied())) {
                const Bitboard defenders = board.attackers(opposite(us_), piece.square);
                if (defenders.contains(target_))
                    return Tactic{Motif::RemovedDefender, 0, pieceOn(board, target_), {piece}};
                if (!overload && defenders.contains(recapture.from()))
                    overload = {Motif::OverloadedDefender,
                                0,
                                pieceOn(board, recapture.from()),
                                {pieceOn(position.board(), capture_.to()), piece}};
            }
        }
        return overload;
    }

    std::optional<Tactic> fork() const {
        for (const std::size_t ply : preparingPlies()) {
            const Board& board = line_.boardAt(ply + 1);
            const Square forker = line_.move(ply).landing();
            const Square victim = victimAt(ply + 1);
            const Bitboard targets = targetsOf(board, forker) & (~board.pieces(Role::Pawn) | victim);
            if (capturerAt(ply + 1) == forker && targets.contains(victim) && targets.several())
                return Tactic{Motif::Fork, ply, pieceOn(board, forker), piecesOn(board, targets)};
        }
        return std::nullopt;
    }

    /// The piece in front steps aside, and the one behind is taken. Which is worth more tells a skewer from a
    /// pin.
    std::optional<Tactic> skewer() const {
        if (ply_ < 2 || line_.move(ply_ - 1).isPass())
            return std::nullopt;
        const Board& board = line_.boardAt(ply_ - 1);
        const Square front = line_.move(ply_ - 1).from();
        const bool slides =
            (board.diagonalSliders(us_) | board.straightSliders(us_)).contains(capture_.from());
        if (!slides || victimAt(ply_ - 1) != target_ ||
            (between(capture_.from(), target_) & board.occupied()) != Bitboard(front))
            return std::nullopt;
        const Role role = board.roleAt(front);
        const bool isSkewer =
            role == Role::King || board.valueOf(role) >= board.valueOf(board.roleAt(target_));
        if (isSkewer && !targetsOf(board, capture_.from()).contains(front))
            return std::nullopt;
        return Tactic{isSkewer ? Motif::Skewer : Motif::Pin,
                      ply_ - 2,
                      pieceOn(board, capture_.from()),
                      {pieceOn(board, front), pieceOn(board, target_)}};
    }

    std::optional<Tactic> discoveredAttack() const {
        for (std::size_t ply = ply_ - std::min<std::size_t>(ply_, 2); ply <= ply_; ply += 2) {
            const Move move = line_.move(ply);
            const Board& board = line_.boardAt(ply + 1);
            for (const Square slider :
                 (board.diagonalSliders(us_) | board.straightSliders(us_)) & ~Bitboard(move.landing())) {
                for (const Square target : targetsOf(board, slider)) {
                    if (move.isCastling() || !between(slider, target).contains(move.from()))
                        continue;

                    // Either the uncovered piece makes the capture, or its threat gives the other time to.
                    const bool takesTarget =
                        ply < ply_ && slider == capturerAt(ply + 1) && target == victimAt(ply + 1);
                    const bool gainsTime =
                        board.roleAt(target) != Role::Pawn &&
                        (ply == ply_ || (move.to() == capturerAt(ply + 1) &&
                                         targetsOf(board, move.to()).contains(victimAt(ply + 1))));
                    if (takesTarget || gainsTime)
                        return Tactic{
                            Motif::DiscoveredAttack, ply, pieceOn(board, slider), {pieceOn(board, target)}};
                }
            }
        }
        return std::nullopt;
    }

    /// Describes a pin that stands at the capture by the earliest of our moves after which it stood.
    Tactic tacticOfPin(const Pin& pin) const {
        const Board& board = line_.boardAt(ply_);
        std::size_t ply = ply_;
        while (ply >= 2 && std::ranges::count(pinsBy(line_.boardAt(ply - 1), us_), pin) > 0)
            ply -= 2;
        return {Motif::Pin,
                ply,
                pieceOn(board, pin.pinner),
                {pieceOn(board, pin.pinned), pieceOn(board, pin.behind)}};
    }

    std::optional<Tactic> pin() const {
        if (ply_ < 2 || !isEnPriseAt(ply_ - 1))
            return std::nullopt;
        for (const Pin& pin : pinsBy(line_.boardAt(ply_ - 1), us_)) {
            const Board& board = line_.boardAt(ply_ - 1);
            if (pin.pinned == victimAt(ply_ - 1))
                return Tactic{Motif::Pin,
                              ply_ - 2,
                              pieceOn(board, pin.pinner),
                              {pieceOn(board, pin.pinned), pieceOn(board, pin.behind)}};
        }
        return std::nullopt;
    }

    /// The victim's only defender is pinned, and so does not take back.
    std::optional<Tactic> pinnedDefender() const {
        const Board& board = line_.boardAt(ply_);
        const bool isRecaptured = line_.endOfExchange(ply_) > ply_ + 1;
        for (const Pin& pin : pinsBy(board, us_)) {
            if (!isRecaptured && board.attackers(opposite(us_), target_) == Bitboard(pin.pinned) &&
                pin.pinner != capture_.from())
                return tacticOfPin(pin);
        }
        return std::nullopt;
    }

    std::optional<Tactic> trap() const {
        for (const std::size_t ply : preparingPlies()) {
            const Position& position = line_.at(ply + 1);
            const Square victim = victimAt(ply + 1);
            const auto escapes = [&](Move move) {
                return move.from() == victim && gainBy(position, move) >= 0;
            };
            if (position.board().roleAt(victim) != Role::Pawn && isEnPriseAt(ply + 1) &&
                std::ranges::none_of(legalMoves(position), escapes))
                return Tactic{Motif::TrappedPiece,
                              ply,
                              pieceOn(position.board(), capturerAt(ply + 1)),
                              {pieceOn(position.board(), victim)}};
        }
        return std::nullopt;
    }

    /// The victim was safe until our last move captured a defender, drove it off or drew it away.
    std::optional<Tactic> lostDefender() const {
        if (ply_ < 2 || victimAt(ply_ - 2) != target_ || isEnPriseAt(ply_ - 2) || !isEnPriseAt(ply_))
            return std::nullopt;
        const std::size_t ply = ply_ - 2;
        const Board& board = line_.boardAt(ply);
        const Bitboard defenders = board.attackers(opposite(us_), target_);
        const Move move = line_.move(ply);
        const Move reply = line_.move(ply + 1);
        const PlacedPiece victim = pieceOn(board, target_);
        if (ply > 0 && line_.endOfExchange(ply - 1) > ply)
            return std::nullopt;
        if (line_.at(ply).capturedBy(move) && defenders.contains(move.to()))
            return Tactic{Motif::RemovedDefender, ply, pieceOn(board, move.to()), {victim}};
        if (reply.isPass() || !defenders.contains(reply.from()) ||
            line_.boardAt(ply_).attackers(opposite(us_), target_).contains(reply.landing()))
            return std::nullopt;
        if (reply.to() == move.to())
            return Tactic{Motif::OverloadedDefender,
                          ply,
                          pieceOn(board, reply.from()),
                          {pieceOn(line_.boardAt(ply + 1), move.to()), victim}};
        if (targetsOf(line_.boardAt(ply + 1), move.landing()).contains(reply.from()))
            return Tactic{Motif::RemovedDefender, ply, pieceOn(board, reply.from()), {victim}};
        return std::nullopt;
    }

    const Line& line_;
    std::size_t ply_;
    Move capture_;
    Square target_;
    Color us_;
};

/// The first side's captures of the best piece that it wins, leaving out those that belong to an even trade.
std::vector<std::size_t> winningCaptures(const Line& line, const MaterialChange& material) {
    const Board& start = line.boardAt(0);
    std::vector<std::size_t> plies;
    for (std::size_t begin = 0; begin < line.size(); begin = line.endOfExchange(begin)) {
        const std::size_t end = line.endOfExchange(begin);
        if (MaterialChange::between(line.boardAt(begin), line.boardAt(end), line.at(0).turn()).worth <= 0)
            continue;
        for (std::size_t ply = begin + begin % 2; ply < end; ply += 2) {
            const auto victim = line.at(ply).capturedBy(line.move(ply));
            if (victim && start.valueOf(*victim) >= start.valueOf(material.won.front()))
                plies.push_back(ply);
        }
    }
    return plies;
}

std::optional<Tactic> promotionIn(const Line& line) {
    for (std::size_t ply = 0; ply < line.size(); ply += 2) {
        if (line.move(ply).promotion())
            return Tactic{Motif::Promotion, ply, {Role::Pawn, line.move(ply).to()}, {}};
    }
    return std::nullopt;
}

/// Finds a threat of mate in one that is made before the material is won.
std::optional<Tactic> mateThreatIn(const Line& line, std::size_t end) {
    for (std::size_t ply = 0; ply < end; ply += 2) {
        if (line.at(ply + 1).inCheck())
            continue;
        const Position again = line.at(ply + 1).after(Move::pass());
        for (const Move move : legalMoves(again)) {
            if (isCheckmate(again.after(move)))
                return Tactic{Motif::MateThreat,
                              ply,
                              {again.board().roleAt(move.from()), move.landing()},
                              {{Role::King, again.king(opposite(again.turn()))}}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Tactic> tacticOf(const Line& line) {
    if (line.size() % 2 == 1 && isCheckmate(line.at(line.size())))
        return mateOf(line);
    const MaterialChange material = line.materialAt(line.size(), line.at(0).turn());
    if (material.worth <= 0)
        return std::nullopt;
    const std::vector<std::size_t> captures = winningCaptures(line, material);
    auto promotion = promotionIn(line);

    // A motif that comes after quiet play was not made possible by the first move.
    constexpr std::size_t freePlies = 4;
    constexpr std::size_t forcedPlies = 6;
    const auto isEarly = [&](const std::optional<Tactic>& tactic) {
        if (!tactic || tactic->ply > forcedPlies)
            return false;
        const auto isForcing = [&](std::size_t ply) {
            return line.at(ply).capturedBy(line.move(ply)) || line.at(ply + 1).inCheck();
        };
        return tactic->ply <= freePlies || (isForcing(0) && isForcing(2) && isForcing(4));
    };
    for (const std::size_t ply : captures) {
        if (auto tactic = CaptureTactic(line, ply).find();
            isEarly(tactic) && (!promotion || ply < promotion->ply))
            return tactic;
    }
    if (promotion)
        return promotion;
    if (auto tactic = mateThreatIn(line, captures.empty() ? 1 : captures.front()); isEarly(tactic))
        return tactic;
    for (const std::size_t ply : captures) {
        const Board& board = line.boardAt(ply);
        const bool isPrize =
            board.valueOf(*line.at(ply).capturedBy(line.move(ply))) == board.valueOf(material.won.front());
        if (auto tactic = CaptureTactic(line, ply).findThreat();
            isPrize && tactic && tactic->ply <= freePlies)
            return tactic;
    }
    return std::nullopt;
}

} // namespace adoube

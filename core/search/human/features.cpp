#include "search/human/features.h"

#include "rules/legal_moves.h"
#include "search/evaluation.h"
#include "search/exchange.h"
#include "search/geometry.h"

namespace adoube::policy {
namespace {

constexpr int roles = 6;

/// How many of the bounds the value reaches.
int bandOf(int value, std::initializer_list<int> bounds) {
    return static_cast<int>(std::ranges::upper_bound(bounds, value) - bounds.begin());
}

int oneIf(bool fact) {
    return fact ? 1 : 0;
}

/// The most that the side to move can win by a capture, and how far its man must travel.
struct Loot {
    Value gain = 0;
    int reach = 0;

    static constexpr int bands = 6;
    int band() const { return bandOf(gain, {100, 200, 300, 400, 600}); }
};

Loot lootOf(const Position& position) {
    Loot loot;
    for (const Move move : legalCapturesAndPromotions(position)) {
        if (exchangeGains(position, move, loot.gain + 1))
            loot = {exchangeValue(position, move), kingSteps(move.from(), move.to())};
    }
    return loot;
}

/// From 0, safe, to 3, attacked by a lesser man.
int dangerOn(const Board& board, Square square, Piece man) {
    const Bitboard attackers = board.attackers(opposite(man.color), square);
    for (const Square attacker : attackers & ~board.pieces(Role::King)) {
        if (pawnsWorth[board.roleAt(attacker)] < pawnsWorth[man.role])
            return 3;
    }
    return attackers.empty() ? 0 : 1 + oneIf(board.attackers(man.color, square).empty());
}

/// A move with what a glance shows of the position after it.
struct Glance {
    Move move;
    Position after;
    Loot loot; ///< the opponent's
    Value estimate = 0;

    Value settled() const { return estimate - loot.gain; }
};

class Observer {
public:
    Observer(const Situation& situation, const MoveList& moves)
        : situation_(situation),
          position_(situation.position),
          board_(position_.board()),
          us_(position_.turn()) {
        threat_ = position_.inCheck() ? Loot() : lootOf(position_.after(Move::pass()));
        const network::Kernels& kernels = network::fastestKernels();
        Accumulator before;
        Accumulator after;
        before.reset(position_, kernels);
        glances_.reserve(moves.size());
        for (const Move move : moves) {
            const Position next = position_.after(move);
            after.follow(before, position_, move, next, kernels);
            glances_.push_back({move, next, lootOf(next), -after.evaluate(next, kernels)});
            bestEstimate_ = std::max(bestEstimate_, glances_.back().estimate);
            bestSettled_ = std::max(bestSettled_, glances_.back().settled());
        }
    }

    Impression impression() const {
        Impression seen;
        addShared(seen.shared);
        seen.moves.reserve(glances_.size());
        for (const Glance& glance : glances_) {
            Features<20>& cues = seen.moves.emplace_back(seen.shared.end());
            addPath(cues, glance.move);
            addRecency(cues, glance.move);
            addTactics(cues, glance);
            addThreats(cues, glance);
        }
        return seen;
    }

private:
    int placeOf(Role role, Square square) const {
        return 64 * indexOf(role) + indexOf(relativeSquare(us_, square));
    }
    Role moverOf(Move move) const { return board_.roleAt(move.from()); }

    void addShared(Features<48>& cues) const {
        for (const Square square : board_.occupied())
            cues.note((board_.pieces(us_).contains(square) ? 0 : 64 * roles) +
                      placeOf(board_.roleAt(square), square));
        cues.skip(2 * 64 * roles);
        // Each band adds to those below it, so that neighbouring ratings come out alike.
        constexpr int ratingBands = 9;
        for (int band = 0; band < ratingBands && 900 + 200 * band <= indexOf(situation_.rating); ++band)
            cues.note(band);
        cues.skip(ratingBands);
        const Move last = situation_.lastMove;
        cues.add(last.isPass() ? 64 : indexOf(relativeSquare(us_, last.landing())), 65);
        cues.add(bandOf(position_.moveNumber(), {2, 3, 4, 5, 7, 10, 15, 22, 35}), 10);
        cues.add(bandOf(board_.material(us_) - board_.material(opposite(us_)), {-6, -2, 0, 1, 3, 7}), 7);
        cues.add(board_.occupied().count() / 4, 9);
        cues.add(position_.inCheck() ? Loot::bands : threat_.band(), Loot::bands + 1);
        cues.add(indexOf(us_), 2);
    }

    void addPath(Features<20>& cues, Move move) const {
        const Role role = moverOf(move);
        const int advance =
            indexOf(relativeRank(us_, rankOf(move.to()))) - indexOf(relativeRank(us_, rankOf(move.from())));
        cues.add(placeOf(role, move.from()), 64 * roles);
        cues.add(placeOf(role, move.landing()), 64 * roles);
        cues.add((3 * indexOf(role) + bandOf(advance, {0, 1})) * 8 + kingSteps(move.from(), move.landing()),
                 24 * roles);
        cues.add(8 * indexOf(role) + kingSteps(move.landing(), position_.king(opposite(us_))), 8 * roles);
        cues.add(move.isCastling() ? 5 : indexOf(move.promotion().value_or(Role::Pawn)), 6);
    }

    /// The eye stays where the play has just been.
    void addRecency(Features<20>& cues, Move move) const {
        const Move last = situation_.lastMove;
        const Move own = situation_.ownLastMove;
        const int captures = oneIf(position_.capturedBy(move).has_value());
        const bool isProvoked =
            !last.isPass() && board_.attackers(opposite(us_), move.from()).contains(last.landing());
        const int again =
            own.isPass() || own.landing() != move.from() ? 0 : 1 + oneIf(own.from() == move.to());
        cues.add(2 * (last.isPass() ? 8 : kingSteps(last.landing(), move.to())) + captures, 18);
        cues.add(3 * indexOf(moverOf(move)) + again, 3 * roles);
        cues.add(8 * indexOf(moverOf(move)) + 2 * dangerOn(board_, move.from(), {us_, moverOf(move)}) +
                     oneIf(isProvoked),
                 8 * roles);
    }

    void addTactics(Features<20>& cues, const Glance& glance) const {
        const Move move = glance.move;
        const int role = indexOf(moverOf(move));
        const Value exchange = exchangeValue(position_, move);
        const std::initializer_list<int> losses{1, 10, 20, 35, 50, 70, 100, 140, 190, 260, 350, 500, 800};
        const int ending = oneIf(glance.after.inCheck()) + 2 * oneIf(!hasLegalMove(glance.after));
        cues.add(roles * role + indexOf(position_.capturedBy(move).value_or(Role::King)), roles * roles);
        cues.add(9 * role + bandOf(exchange, {-400, -200, -100, 0, 1, 200, 300, 500}), 9 * roles);
        cues.add((2 * ending + oneIf(exchange < 0)) * roles + role, 8 * roles);
        cues.add(Loot::bands * threat_.band() + glance.loot.band(), Loot::bands * Loot::bands);
        cues.add(2 * glance.loot.reach + oneIf(glance.loot.gain >= 200), 16);
        cues.add(bandOf(bestEstimate_ - glance.estimate, losses), 14);
        cues.add(bandOf(bestSettled_ - glance.settled(), losses), 14);
    }

    void addThreats(Features<20>& cues, const Glance& glance) const {
        const Board& board = glance.after.board();
        const Color them = opposite(us_);
        const Square landing = glance.move.landing();
        const Piece man{us_, board.roleAt(landing)};
        const Bitboard struck = attacksOf(man, landing, board.occupied());
        int dearest = 0;
        int victims = 0;
        for (const Square square : struck& board.pieces(them)) {
            if (dangerOn(board, square, {them, board.roleAt(square)}) < 2)
                continue;
            dearest = std::max(dearest, 1 + indexOf(board.roleAt(square)));
            ++victims;
        }
        const int role = indexOf(man.role);
        cues.add((7 * role + dearest) * 2 + oneIf(victims > 1), 14 * roles);
        cues.add(4 * role + dangerOn(board, landing, man), 4 * roles);
        cues.add(4 * role + std::min(3, (struck & kingAttacks(glance.after.king(them))).count()), 4 * roles);
    }

    const Situation& situation_;
    const Position& position_;
    const Board& board_;
    Color us_;
    Loot threat_;
    std::vector<Glance> glances_;
    Value bestEstimate_ = -infiniteValue;
    Value bestSettled_ = -infiniteValue;
};

} // namespace

Situation Situation::at(const History& history, Elo rating) {
    const auto moves = history.moves();
    const auto back = [moves](std::size_t plies) {
        return moves.size() < plies ? Move() : moves[moves.size() - plies];
    };
    return {history.current(), back(1), back(2), rating};
}

Impression impressionOf(const Situation& situation, const MoveList& moves) {
    return Observer(situation, moves).impression();
}

} // namespace adoube::policy

#include "search/evaluation.h"

#include "search/endgame.h"
#include "search/geometry.h"

namespace adoube {
namespace {

/// A term's worth with all the pieces on the board, and with none.
struct Tapered {
    int middle = 0;
    int end = 0;

    constexpr Tapered operator+(Tapered other) const { return {middle + other.middle, end + other.end}; }
    constexpr Tapered operator*(int times) const { return {middle * times, end * times}; }
    constexpr void operator+=(Tapered other) { *this = *this + other; }
};

constexpr ByRole<Tapered> manWorth{{{{85, 110}, {335, 325}, {345, 340}, {470, 570}, {1010, 1060}, {}}}};
constexpr ByRole<Tapered> mobilityWorth{{{{}, {6, 5}, {5, 5}, {3, 4}, {1, 3}, {}}}};
constexpr ByRole<int> usualMobility{{0, 4, 6, 6, 12, 0}};
constexpr ByRole<int> kingAttackWeight{{0, 3, 2, 3, 4, 0}};
constexpr Tapered bishopPair{28, 50};
constexpr Tapered rookWithoutOwnPawn{14, 8};
constexpr Tapered rookOnOpenFile{18, 0};
constexpr Tapered outpost{22, 12};
constexpr Tapered attackedByLesserMan{-36, -28};
constexpr Tapered doubledPawn{-9, -20};
constexpr Tapered isolatedPawn{-10, -12};
constexpr Value tempo = 12;
constexpr int fullPhase = 24;

/// For a white man.
constexpr Tapered placementWorth(Role role, Square square) {
    const int file = centrality(fileOf(square));
    const int rank = indexOf(rankOf(square));
    const int centre = centrality(square);
    switch (role) {
    case Role::Pawn: return {std::max(0, file - 1) * (6 * std::min(rank, 3) - 9), 3 * (rank - 2)};
    case Role::Knight: return {8 * file + 7 * std::min(rank, 4) - 34, 7 * centre - 22};
    case Role::Bishop: return {2 * centre - (rank == 0 ? 16 : 2), 3 * centre - 9};
    case Role::Rook: return {4 * file + (rank == 6 ? 12 : -6), rank == 6 ? 16 : 0};
    case Role::Queen: return {file - 2 * std::min(rank, 3), 6 * centre - 18};
    case Role::King: return {(file == 1 ? 34 : 16 - 7 * file) - 24 * std::min(rank, 4), 12 * centre - 36};
    }
    return {};
}

constexpr auto worthOnSquare = [] {
    ByRole<BySquare<Tapered>> table;
    for (const Role role : allRoles) {
        for (const Square square : allSquares)
            table[role][square] = manWorth[role] + placementWorth(role, square);
    }
    return table;
}();

/// The squares in front of these, up to the far edge.
constexpr Bitboard frontSpan(Color color, Bitboard squares) {
    Bitboard span = squares.shifted(forward(color));
    for (const int ranks : {1, 2, 4})
        span |= span.shifted(ranks * forward(color));
    return span;
}

/// Weighs one side's men. The colour is a constant so that its shifts are too.
template <Color Us>
class ArmyAppraisal {
public:
    explicit ArmyAppraisal(const Position& position)
        : board_(position.board()),
          ourKing_(position.king(Us)),
          theirKing_(position.king(them)),
          ourPawns_(board_.men(Us, Role::Pawn)),
          theirPawns_(board_.men(them, Role::Pawn)),
          ourGuard_(allPawnAttacks(Us, ourPawns_)),
          theirGuard_(allPawnAttacks(them, theirPawns_)),
          theirFutureGuard_(theirGuard_ | frontSpan(them, theirGuard_)) {}

    Tapered total() const { return pawns() + pieces() + king(); }

private:
    static constexpr Color them = opposite(Us);

    static int advanceOf(Square square) { return indexOf(relativeRank(Us, rankOf(square))); }

    Tapered pawns() const {
        const Bitboard guardedFiles = ourGuard_ | frontSpan(Us, ourGuard_) | frontSpan(them, ourGuard_);
        const Bitboard doubled = frontSpan(them, ourPawns_);
        const Bitboard stoppable = theirFutureGuard_ | frontSpan(them, theirPawns_) | doubled;
        const Bitboard connected = ourGuard_ | ourGuard_.shifted(-forward(Us));
        Tapered sum;
        for (const Square pawn : ourPawns_) {
            sum += worthOnSquare[Role::Pawn][relativeSquare(Us, pawn)];
            if (doubled.contains(pawn))
                sum += doubledPawn;
            if (!guardedFiles.contains(pawn))
                sum += isolatedPawn;
            if (connected.contains(pawn))
                sum += Tapered{2, 2} * advanceOf(pawn);
            if (!stoppable.contains(pawn))
                sum += passedPawn(pawn);
        }
        return sum;
    }

    Tapered passedPawn(Square pawn) const {
        const int advance = advanceOf(pawn);
        const int urgency = advance * (advance - 1) / 2;
        const Square next = offset(pawn, forward(Us));
        const int escort = 2 * std::min(5, kingSteps(theirKing_, next)) - kingSteps(ourKing_, next);
        const int freedom = board_.occupied().contains(next) ? 3 : 7;
        return {4 * urgency, 8 + urgency * (freedom + escort)};
    }

    Tapered pieces() const {
        const Bitboard safe = ~(ourPawns_ | ourKing_ | theirGuard_);
        const Bitboard theirCastle = kingAttacks(theirKing_);
        const Bitboard theirMajors = board_.straightSliders(them);
        Tapered sum;
        int attackers = 0;
        int pressure = 0;
        for (const Role role : {Role::Knight, Role::Bishop, Role::Rook, Role::Queen}) {
            for (const Square square : board_.men(Us, role)) {
                const Bitboard reach = attacksOf({Us, role}, square, board_.occupied());
                sum += worthOnSquare[role][relativeSquare(Us, square)] + post(role, square) +
                       mobilityWorth[role] * ((reach & safe).count() - usualMobility[role]);
                if (role <= Role::Bishop && (reach & theirMajors).any())
                    sum += attackedByLesserMan * -1;
                if ((reach & theirCastle).any()) {
                    ++attackers;
                    pressure += kingAttackWeight[role] + (reach & theirCastle).count();
                }
            }
        }
        // An attack grows faster than the number of men in it, and is seldom fatal without the queen.
        const int divisor = board_.men(Us, Role::Queen).any() && attackers > 1 ? 2 : 6;
        sum.middle += std::min(450, pressure * pressure / divisor);
        const Bitboard bishops = board_.men(Us, Role::Bishop);
        if ((bishops & lightSquares).any() && (bishops & darkSquares).any())
            sum += bishopPair;
        return sum;
    }

    Tapered post(Role role, Square square) const {
        Tapered sum = theirGuard_.contains(square) ? attackedByLesserMan : Tapered{};
        const Bitboard file(fileOf(square));
        if (role == Role::Rook && (file & ourPawns_).empty())
            sum += rookWithoutOwnPawn + ((file & theirPawns_).empty() ? rookOnOpenFile : Tapered{});
        if (role == Role::Knight && advanceOf(square) >= 3 &&
            (ourGuard_ & ~theirFutureGuard_).contains(square))
            sum += outpost;
        return sum;
    }

    Tapered king() const {
        Tapered sum = worthOnSquare[Role::King][relativeSquare(Us, ourKing_)];
        const Square middle = squareAt(std::clamp(fileOf(ourKing_), File::B, File::G), rankOf(ourKing_));
        for (const int step : {-1, 0, 1}) {
            const Square beside = offset(middle, step);
            const Bitboard shield = (frontSpan(Us, beside) | beside) & ourPawns_;
            const int gap =
                shield.empty() ? 4 : ranksApart(beside, Us == Color::White ? shield.first() : shield.last());
            sum.middle -= 9 * std::clamp(gap - 1, 0, 3);
        }
        return sum;
    }

    const Board& board_;
    Square ourKing_;
    Square theirKing_;
    Bitboard ourPawns_;
    Bitboard theirPawns_;
    Bitboard ourGuard_;
    Bitboard theirGuard_;
    Bitboard theirFutureGuard_;
};

int phaseOf(const Board& board) {
    const int minors = (board.men(Role::Knight) | board.men(Role::Bishop)).count();
    return std::min(fullPhase,
                    minors + 2 * board.men(Role::Rook).count() + 4 * board.men(Role::Queen).count());
}

} // namespace

Value evaluate(const Position& position) {
    if (const auto hunt = bareKingValue(position))
        return *hunt;
    const Tapered forWhite =
        ArmyAppraisal<Color::White>(position).total() + ArmyAppraisal<Color::Black>(position).total() * -1;
    const int phase = phaseOf(position.board());
    const Value blend = (forWhite.middle * phase + forWhite.end * (fullPhase - phase)) / fullPhase;
    const Value value =
        blend * winnablePercent(position.board(), blend > 0 ? Color::White : Color::Black) / 100;
    // An advantage fades as the fifty moves run out, which urges the leader on.
    const int freshness = 250 - std::min(100, position.halfmoveClock());
    return (position.turn() == Color::White ? value : -value) * freshness / 250 + tempo;
}

} // namespace adoube

#include "search/shatranj_evaluation.h"

#include "rules/outcome.h"
#include "search/geometry.h"

namespace adoube {
namespace {

/// A term's worth in centipawns with all rooks and knights on the board, and with none.
struct Tapered {
    int middlegame = 0;
    int endgame = 0;

    constexpr Tapered operator*(int factor) const { return {middlegame * factor, endgame * factor}; }
    constexpr Tapered& operator+=(Tapered other) {
        middlegame += other.middlegame;
        endgame += other.endgame;
        return *this;
    }
};

/// The weak pieces gain in the endgame, where any piece keeps its king from being bare.
constexpr ByRole<Tapered> shatranjMaterial{{{{85, 135}, {370, 400}, {125, 125}, {560, 680}, {175, 200}, {}}}};

/// A pawn's bonus by its distance from the edge, and by its rank.
constexpr std::array<Tapered, 4> pawnFileBonus{{{-18, -8}, {-2, 0}, {6, 0}, {16, 0}}};
constexpr std::array<Tapered, 8> pawnRankBonus{{{}, {}, {8, 2}, {15, 6}, {20, 12}, {26, 20}, {34, 30}, {}}};
constexpr Tapered passedPawnBonus{6, 14};
constexpr Tapered connectedPawnBonus{7, 4};
constexpr Tapered isolatedPawnPenalty{-9, -8};
constexpr Tapered doubledPawnPenalty{-10, -8};

constexpr ByRole<Tapered> centralityBonus{{{{}, {8, 7}, {6, 3}, {1, 1}, {7, 7}, {-2, 11}}}};
constexpr ByRole<Tapered> mobilityBonus{{{{}, {6, 6}, {6, 4}, {3, 4}, {3, 3}, {}}}};
constexpr ByRole<int> usualMobility{{0, 4, 2, 6, 2, 0}};
constexpr Tapered halfOpenFileBonus{14, 6};
constexpr Tapered openFileBonus{12, 2};
constexpr Tapered outpostBonus{16, 10};

/// These are for each enemy piece that is attacked by a cheaper one, or is attacked and undefended.
constexpr Tapered threatBonus{32, 32};
constexpr Tapered hangingBonus{12, 22};

constexpr Tapered kingAdvancePenalty{-9, 3};
constexpr Tapered kingGuardBonus{4, 2};
constexpr ByRole<int> kingAttackWeight{{0, 3, 1, 3, 2, 0}};
constexpr Value shatranjTempo = 8;

/// Adds up the terms of both sides.
class ShatranjEvaluator {
public:
    explicit ShatranjEvaluator(const Position& position) : position_(position), board_(position.board()) {
        for (const Color color : allColors) {
            attacks_[color][Role::Pawn] = allPawnAttacks(color, board_.pieces(color, Role::Pawn));
            attacks_[color][Role::King] = kingAttacks(position.king(color));
        }
        for (const Color color : allColors) {
            addPawns(color);
            addPieces(color);
        }
        for (const Color color : allColors) {
            addThreats(color);
            addKing(color);
        }
    }

    Value value() const {
        constexpr int fullPhase = 20;
        const int phase = std::min(fullPhase, 3 * board_.pieces(Role::Rook).count() +
                                                  2 * board_.pieces(Role::Knight).count());
        const Color us = position_.turn();
        Tapered lead = sums_[us];
        lead += sums_[opposite(us)] * -1;
        return (lead.middlegame * phase + lead.endgame * (fullPhase - phase)) / fullPhase;
    }

private:
    static Bitboard squaresAhead(Color color, Bitboard squares) {
        squares = squares.shifted(forward(color));
        for (const int ranks : {1, 2, 4})
            squares |= squares.shifted(ranks * forward(color));
        return squares;
    }

    Bitboard allAttacksOf(Color color) const {
        Bitboard all;
        for (const Bitboard attacked : attacks_[color])
            all |= attacked;
        return all;
    }

    void addPawns(Color us) {
        const Color them = opposite(us);
        const Bitboard pawns = board_.pieces(us, Role::Pawn);
        const Bitboard theirs = board_.pieces(them, Role::Pawn);
        Tapered& sum = sums_[us];
        for (const Square pawn : pawns) {
            sum += pawnFileBonus[static_cast<std::size_t>(centrality(fileOf(pawn)))];
            sum += pawnRankBonus[static_cast<std::size_t>(relativeRank(us, rankOf(pawn)))];
        }
        const Bitboard guarded = attacks_[us][Role::Pawn];
        const Bitboard guardable = guarded | squaresAhead(us, guarded) | squaresAhead(them, guarded);
        const Bitboard stoppable =
            squaresAhead(them, theirs | attacks_[them][Role::Pawn]) | attacks_[them][Role::Pawn];
        sum += shatranjMaterial[Role::Pawn] * pawns.count();
        sum += passedPawnBonus * (pawns & ~stoppable).count();
        sum += connectedPawnBonus * (pawns & (guarded | guarded.shifted(-forward(us)))).count();
        sum += isolatedPawnPenalty * (pawns & ~guardable).count();
        sum += doubledPawnPenalty * (pawns & squaresAhead(us, pawns)).count();
    }

    void addPieces(Color us) {
        const Color them = opposite(us);
        const Bitboard ourPawns = board_.pieces(us, Role::Pawn);
        const Bitboard unsafe = attacks_[them][Role::Pawn];
        const Bitboard reachable = ~(ourPawns | board_.pieces(us, Role::King) | unsafe);
        const Bitboard outposts = attacks_[us][Role::Pawn] & ~(unsafe | squaresAhead(them, unsafe));
        Tapered& sum = sums_[us];
        for (const Role role : {Role::Knight, Role::Bishop, Role::Rook, Role::Queen}) {
            for (const Square square : board_.pieces(us, role)) {
                const Bitboard attacked = attacksOf<Ruleset::Shatranj>({us, role}, square, board_.occupied());
                attacks_[us][role] |= attacked;
                sum += shatranjMaterial[role];
                sum += centralityBonus[role] * (centrality(square) - 3);
                sum += mobilityBonus[role] * ((attacked & reachable).count() - usualMobility[role]);
                if ((attacked & attacks_[them][Role::King]).any())
                    kingDanger_[them] += kingAttackWeight[role];
                if (const Bitboard file(fileOf(square)); role != Role::Rook) {
                    sum += outpostBonus * (outposts & square).count();
                } else if ((file & ourPawns).empty()) {
                    sum += halfOpenFileBonus;
                    if ((file & board_.pieces(Role::Pawn)).empty())
                        sum += openFileBonus;
                }
            }
        }
    }

    void addThreats(Color us) {
        const Color them = opposite(us);
        const ByRole<Bitboard>& by = attacks_[us];
        const Bitboard weak = by[Role::Pawn] | by[Role::Bishop];
        const Bitboard threatened =
            (board_.pieces(them, Role::Queen) & weak) |
            (board_.pieces(them, Role::Knight) & (weak | by[Role::Queen])) |
            (board_.pieces(them, Role::Rook) & (weak | by[Role::Queen] | by[Role::Knight]));
        const Bitboard hanging =
            board_.pieces(them) & ~board_.pieces(Role::King) & allAttacksOf(us) & ~allAttacksOf(them);
        sums_[us] += threatBonus * threatened.count();
        sums_[us] += hangingBonus * hanging.count();
    }

    void addKing(Color us) {
        const Square king = position_.king(us);
        const Bitboard around = attacks_[us][Role::King];
        const int danger = kingDanger_[us] + (around & allAttacksOf(opposite(us))).count();
        Tapered& sum = sums_[us];
        sum += centralityBonus[Role::King] * (centrality(king) - 3);
        sum += kingAdvancePenalty * indexOf(relativeRank(us, rankOf(king)));
        sum += kingGuardBonus * (around & board_.pieces(us)).count();
        sum += {-danger * danger, -danger};

        // Exchanges bring the side with fewer pieces nearer to a bare king.
        const int pieces = board_.pieces(us).count() - 1;
        sum += {0, -160 / std::max(1, pieces)};

        // A slow piece is easily cut off from its king and hunted down.
        for (const Square square :
             board_.pieces(us) & ~(board_.pieces(Role::Rook) | board_.pieces(Role::Knight)))
            sum += {0, 2 * (kingSteps(square, position_.king(opposite(us))) - kingSteps(square, king))};
    }

    const Position& position_;
    const Board& board_;
    ByColor<ByRole<Bitboard>> attacks_;
    ByColor<int> kingDanger_;
    ByColor<Tapered> sums_;
};

} // namespace

Value evaluateShatranj(const Position& position) {
    // The score shrinks as the seventy moves run out, which pushes the better side to make progress.
    constexpr int fullScale = 3 * shatranjQuietPlyLimit / 2;
    const int scale = fullScale - std::min(shatranjQuietPlyLimit, position.halfmoveClock());
    return ShatranjEvaluator(position).value() * scale / fullScale + shatranjTempo;
}

} // namespace adoube

#include "search/firzan_ending.h"

#include "rules/legal_moves.h"
#include "rules/outcome.h"
#include "search/geometry.h"

#include <algorithm>

namespace adoube {
namespace {

/// A distance-to-win table for two firzans of given colours. For each placement of the attacker's two pieces
/// and the defender's firzan, it holds a set of squares for the defender's king.
class FirzanTable {
public:
    static constexpr int never = 1000;

    FirzanTable(const Board& board, Color attacker, int mostMoves) : attacker_(attacker) {
        const auto sameColour = [&](Color color) {
            return isLight(board.pieces(color, Role::Queen).first()) ? lightSquares : darkSquares;
        };
        const auto tableOf = [&](const auto& squaresFor) {
            Table table(placementCount);
            for (const Square king : wholeBoard) {
                for (const Square firzan : sameColour(attacker) & ~Bitboard(king)) {
                    for (const Square defender : sameColour(opposite(attacker)) & ~(Bitboard(king) | firzan))
                        table[Placement{king, firzan, defender}.index()] =
                            squaresFor(Placement{king, firzan, defender});
                }
            }
            return table;
        };
        Table won(placementCount);
        for (int moves = 0; moves <= mostMoves; ++moves) {
            lost_.push_back(tableOf([&](Placement placement) { return lostSquares(placement, won); }));
            won = tableOf([&](Placement placement) { return wonSquares(placement, lost_.back()); });
        }
    }

    /// The attacker's moves that are needed to win, or `never`.
    int movesToWin(const Position& position) const {
        if (const auto outcome = shatranjOutcome(position))
            return outcome->result == winFor(attacker_) ? 0 : never;
        if (!isFirzanEnding(position))
            return never;
        if (position.turn() == attacker_)
            return 1 + movesToWin(position.after(bestMove(position)));
        const Board& board = position.board();
        const Placement placement{position.king(attacker_), board.pieces(attacker_, Role::Queen).first(),
                                  board.pieces(position.turn(), Role::Queen).first()};
        const auto level = std::ranges::find_if(lost_, [&](const Table& table) {
            return table[placement.index()].contains(position.king(position.turn()));
        });
        return level == lost_.end() ? never : static_cast<int>(level - lost_.begin());
    }

    Move bestMove(const Position& position) const {
        const int sign = position.turn() == attacker_ ? 1 : -1;
        return std::ranges::min(legalMoves(position), {},
                                [&](Move move) { return sign * movesToWin(position.after(move)); });
    }

private:
    using Table = std::vector<Bitboard>;

    /// A firzan keeps to 32 squares.
    static constexpr std::size_t placementCount = std::size_t{64} * 32 * 32;

    struct Placement {
        Square king;
        Square firzan;
        Square defender;

        std::size_t index() const {
            const auto number = [](Square square) { return static_cast<std::size_t>(indexOf(square)); };
            return (number(king) * 32 + number(firzan) / 2) * 32 + number(defender) / 2;
        }
        Bitboard freeSquares() const { return ~(kingAttacks(king) | king | firzan | defender); }

        /// The squares from which the defender's king could take the attacker's firzan.
        Bitboard capturingSquares() const {
            return kingAttacks(king).contains(firzan) ? Bitboard() : kingAttacks(firzan);
        }
    };

    /// Where the defender, who is to move, has no way out of `won`.
    static Bitboard lostSquares(Placement at, const Table& won) {
        if ((firzanAttacks(at.defender) & (Bitboard(at.king) | at.firzan)).any())
            return {};
        const Bitboard unattacked = ~firzanAttacks(at.firzan);
        Bitboard escapes =
            at.capturingSquares() | neighboursOf(at.freeSquares() & unattacked & ~won[at.index()]);
        for (const Square to : firzanAttacks(at.defender))
            escapes |= unattacked & ~(won[Placement{at.king, at.firzan, to}.index()] | to);
        return at.freeSquares() & ~escapes;
    }

    /// Where the attacker, who is to move, can bare the king or reach `lost`.
    static Bitboard wonSquares(Placement at, const Table& lost) {
        Bitboard won;
        const auto add = [&](Placement next) {
            const bool bares = next.king == at.defender || next.firzan == at.defender;
            won |= bares ? next.freeSquares() & ~next.capturingSquares() : lost[next.index()];
        };
        for (const Square to : kingAttacks(at.king) & ~Bitboard(at.firzan))
            add({to, at.firzan, at.defender});
        for (const Square to : firzanAttacks(at.firzan) & ~Bitboard(at.king))
            add({at.king, to, at.defender});
        return won & at.freeSquares();
    }

    Color attacker_;

    /// Entry n holds the positions, with the defender to move, that are lost in at most n moves.
    std::vector<Table> lost_;
};

} // namespace

bool isFirzanEnding(const Position& position) {
    const Board& board = position.board();
    return board.isShatranj() && board.occupied().count() == 4 &&
           board.pieces(Color::White, Role::Queen).any() && board.pieces(Color::Black, Role::Queen).any();
}

std::optional<std::vector<Move>> solveFirzanEnding(const Position& position, int mostMoves) {
    const FirzanTable table(position.board(), opposite(position.turn()), mostMoves);
    if (table.movesToWin(position) > mostMoves)
        return std::nullopt;
    std::vector<Move> line;
    for (Position reached = position; !shatranjOutcome(reached); reached.play(line.back()))
        line.push_back(table.bestMove(reached));
    return line;
}

} // namespace adoube

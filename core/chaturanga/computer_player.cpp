#include "chaturanga/computer_player.h"

#include "chaturanga/evaluation.h"

#include <algorithm>
#include <chrono>
#include <random>

namespace adoube::chaturanga {
namespace {

constexpr int winScore = 100'000;
constexpr int unbounded = 2 * winScore;

/// How hard one strength searches.
struct Effort {
    int depth = 1;
    bool resolvesCaptures = true;
    int noise = 0; ///< Each move's score is raised by a random amount up to this.
    /// Whether to penalise moves that leave the king attacked. The previous army moves again only three
    /// turns later, which is beyond a short search.
    bool guardsKing = false;
};

constexpr EnumArray<Strength, Effort, allStrengths.size()> efforts{
    {{{1, false, 220}, {2, true, 70, true}, {40, true, 6}}}};

/// Luck narrows the gaps between the strengths, so with the die the weaker two are made weaker still.
constexpr EnumArray<Strength, Effort, allStrengths.size()> effortsWithDie{
    {{{1, false, 12000}, {1, false, 1500}, {4, false, 6}}}};

constexpr std::uint64_t mostNodes = 200'000;
constexpr std::chrono::milliseconds mostTime{1500};

bool leavesKingAttacked(const Position& position, Move move) {
    const Position next = position.after(move);
    return (next.board().pieces(position.turn(), Kind::King) &
            next.attackedBy(opposite(teamOf(position.turn()))))
        .any();
}

/// A search of one position for the team to move. Without the die it is alpha-beta. With the die it is
/// expectimax, which averages over the four throws. An army may be skipped, so the sign of a score follows
/// the team to move and not the ply.
class TeamSearch {
public:
    TeamSearch(const Game& game, Effort effort, std::stop_token stop)
        : effort_(effort), hasDie_(game.hasDie()), stop_(std::move(stop)) {
        for (std::size_t turns = 0; turns <= game.length(); ++turns)
            path_.push_back(game.positionAt(turns));
    }

    /// Iterative deepening over `moves`, which must not be empty.
    Move choose(const std::vector<Move>& moves, std::mt19937& random) {
        struct RootMove {
            Move move;
            int bias = 0; ///< It is added to the move's score.
        };
        std::vector<RootMove> roots;
        roots.reserve(moves.size());
        const Position root = path_.back();
        for (const Move move : moves) {
            const bool risksKing = effort_.guardsKing && leavesKingAttacked(root, move);
            roots.push_back({move, std::uniform_int_distribution(0, effort_.noise)(random) -
                                       (risksKing ? worthOfKind[Kind::King] : 0)});
        }
        for (int depth = 1, best = 0;
             depth <= effort_.depth && !isStopped_ && roots.size() > 1 && std::abs(best) < winScore / 2;
             ++depth) {
            best = -unbounded;
            for (auto candidate = roots.begin(); candidate != roots.end(); ++candidate) {
                const int value = valueAfter(root, root.after(candidate->move), depth - 1,
                                             best - candidate->bias, unbounded);
                if (isStopped_)
                    break;

                // The bias must not make the search prefer a slower win.
                if (const int biased = value + (std::abs(value) < winScore / 2 ? candidate->bias : 0);
                    biased > best) {
                    best = biased;
                    std::rotate(roots.begin(), candidate, candidate + 1);
                }
            }
        }
        return roots.front().move;
    }

private:
    /// Returns the value of `next` for the team that is to move in `before`.
    int valueAfter(const Position& before, const Position& next, int depth, int alpha, int beta) {
        path_.push_back(next);
        ++ply_;
        const int value = teamOf(next.turn()) == teamOf(before.turn()) ? search(next, depth, alpha, beta)
                                                                       : -search(next, depth, -beta, -alpha);
        --ply_;
        path_.pop_back();
        return value;
    }

    int search(const Position& position, int depth, int alpha, int beta) {
        countNode();
        const Team team = teamOf(position.turn());
        const auto outcome = position.outcome();
        if (outcome && outcome->winner)
            return (outcome->winner == team ? 1 : -1) * (winScore - ply_);
        if (outcome || isStopped_ || position.setup().quietPlies >= quietPlyLimit || isRepetition())
            return 0;
        if (hasDie_)
            return depth > 0 ? averageOverThrows(position, depth) : evaluateWithDie(position, team);
        if (depth <= 0 && !effort_.resolvesCaptures)
            return evaluate(position, team);

        // Past the depth limit only captures are tried, and the mover may keep the static evaluation instead.
        int best = depth > 0 ? -unbounded : evaluate(position, team);
        if (best >= beta)
            return best;
        for (int tried = 0; const Move move : orderedMoves(position, depth)) {
            const Position next = position.after(move);
            alpha = std::max(alpha, best);
            const bool isLate = ++tried > 3 && depth > 2 && gainOf(position, move) == 0;
            if (isLate && valueAfter(position, next, depth - 2, alpha, alpha + 1) <= alpha)
                continue;
            best = std::max(best, valueAfter(position, next, depth - 1, alpha, beta));
            if (best >= beta) {
                cutoffs_[position.turn()][move.from][move.to] += std::max(0, depth) * depth;
                break;
            }
        }
        return best;
    }

    int averageOverThrows(const Position& position, int depth) {
        std::optional<int> ifPassing;
        int sum = 0;
        for (const Throw thrown : allThrows) {
            int best = -unbounded;
            for (const Move move : position.legalMoves(thrown))
                best = std::max(best,
                                valueAfter(position, position.after(move), depth - 1, -unbounded, unbounded));
            if (best == -unbounded && !ifPassing)
                ifPassing = valueAfter(position, position.afterPass(), depth - 1, -unbounded, unbounded);

            // A win that needs a lucky throw must not outweigh everything else.
            constexpr int decisive = 4000;
            sum += std::clamp(best == -unbounded ? *ifPassing : best, -decisive, decisive);
        }
        return sum / static_cast<int>(allThrows.size());
    }

    static int gainOf(const Position& position, Move move) {
        const auto victim = position.board().pieceAt(move.to);
        return (victim ? worthOfKind[victim->kind] : 0) + (move.promotion ? worthOfKind[*move.promotion] : 0);
    }

    /// The largest gains come first, and then the quiet moves that have caused most cutoffs.
    std::vector<Move> orderedMoves(const Position& position, int depth) const {
        std::vector<Move> moves = position.legalMoves();
        if (depth <= 0)
            std::erase_if(moves, [&](Move move) { return gainOf(position, move) == 0; });
        std::ranges::sort(moves, std::greater(), [&](Move move) {
            return std::tuple(gainOf(position, move), cutoffs_[position.turn()][move.from][move.to],
                              move.from, move.to, move.promotion, move.exchange);
        });
        return moves;
    }

    /// One repetition counts as a draw, because it can be repeated again. The die rules repetitions out.
    bool isRepetition() const {
        const auto reach =
            std::min<std::ptrdiff_t>(hasDie_ ? 0 : path_.back().setup().quietPlies, std::ssize(path_) - 1);
        return std::any_of(path_.rbegin() + 1, path_.rbegin() + 1 + reach,
                           [this](const Position& earlier) { return earlier.repeats(path_.back()); });
    }

    void countNode() {
        if (++nodes_ % 1024 == 0)
            isStopped_ =
                nodes_ >= mostNodes || stop_.stop_requested() || std::chrono::steady_clock::now() > deadline_;
    }

    Effort effort_;
    bool hasDie_;
    std::stop_token stop_;
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + mostTime;
    std::vector<Position> path_; ///< The positions of the game, and then those of the line being searched.
    ByArmy<BySquare<BySquare<int>>> cutoffs_;
    int ply_ = 0;
    std::uint64_t nodes_ = 0;
    bool isStopped_ = false;
};

} // namespace

Turn chooseTurn(const Game& game, Strength strength, std::uint32_t seed, const std::stop_token& stop) {
    Turn turn{game.nextThrow()};
    std::mt19937 random(seed);
    if (const std::vector<Move> moves = game.lastPosition().legalMoves(turn.thrown); !moves.empty())
        turn.move = TeamSearch(game, (game.hasDie() ? effortsWithDie : efforts)[strength], stop)
                        .choose(moves, random);
    return turn;
}

} // namespace adoube::chaturanga

#include "trainer/sampling.h"

#include "rules/chess960.h"
#include "rules/legal_moves.h"
#include "search/static_exchange.h"

#include <algorithm>
#include <random>

namespace adoube::trainer {
namespace {

/// Plays the most valuable capture or promotion that wins material, until there is none.
void playWinningCaptures(Position& position) {
    for (;;) {
        Move best;
        Value bestGain = 0;
        for (const Move move : legalCapturesAndPromotions(position)) {
            const Value gain = materialGain(position, move);
            if (gain > bestGain && staticExchangeAtLeast(position, move, 1)) {
                best = move;
                bestGain = gain;
            }
        }
        if (best.isPass())
            return;
        position.play(best);
    }
}

int materialLeadOf(Color color, const Position& position) {
    return position.board().material(color) - position.board().material(opposite(color));
}

class Sampler {
public:
    Sampler(const TeacherNetwork& network, std::uint32_t seed) : teacher_(network), random_(seed) {}

    std::vector<Sample> take(std::span<const RatedGame> games, std::size_t count) {
        while (samples_.size() < count)
            sampleAround(games[below(games.size())]);
        samples_.resize(count);
        std::ranges::shuffle(samples_, random_);
        return std::move(samples_);
    }

private:
    /// How the teacher plays on: for how many plies, and how many random moves it compares at each.
    struct Playout {
        std::size_t plies = 0;
        std::size_t candidates = 0;
    };

    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool chance(std::size_t percent) { return below(100) < percent; }

    void sampleAround(const RatedGame& game) {
        Position position = game.start;
        for (const Move move : game.moves) {
            position.play(move);
            // Many games share their first moves.
            if (position.moveNumber() < 9 && !chance(25))
                continue;
            if (chance(65)) {
                Position quiet = position;
                playWinningCaptures(quiet);
                keep(quiet, teacher_.centipawnsOf(quiet));
            }
            if (chance(17))
                playOn(position, {3 + below(14), 3});
            if (below(200) == 0)
                playOn(withPiecesRemoved(position, 8), {20, 3});
        }
        if (chance(50))
            playOn(position, {45, 5});
        if (chance(25))
            playOn(withPiecesRemoved(position, 25 + below(45)), {30, 4});
        if (chance(4)) {
            const auto number = static_cast<int>(below(chess960StartCount));
            playOn(*Position::from(Setup::opening(chess960Start(number))), {40, 4});
        }
    }

    Position withPiecesRemoved(const Position& position, std::size_t percent) {
        Setup setup{
            .board = position.board(), .turn = position.turn(), .castlingRooks = position.castlingRooks()};
        for (const Square square : setup.board.occupied() & ~setup.board.pieces(Role::King)) {
            if (chance(percent))
                setup.board.set(square, std::nullopt);
        }
        const auto thinned = Position::from(setup);
        return thinned ? *thinned : position;
    }

    void playOn(Position position, Playout playout) {
        playWinningCaptures(position);
        for (std::size_t ply = 0; ply < playout.plies && position.board().occupied().count() > 3; ++ply) {
            const auto centipawns = playBestCandidate(position, playout.candidates);
            if (!centipawns || (std::abs(*centipawns) > 700 && chance(15)))
                return;
        }
    }

    /// Plays the best of a few random moves, and returns its score. One of the moves, best or not, gives a
    /// sample, since a search also meets both kinds. Most moves that lose material are passed over.
    std::optional<int> playBestCandidate(Position& position, std::size_t candidates) {
        const Color mover = position.turn();
        const int lead = materialLeadOf(mover, position);
        const std::size_t sampled = below(candidates);
        MoveList moves = legalMoves(position);
        Position best = position;
        std::optional<int> bestScore;
        for (std::size_t left = moves.size(), tried = 0; left > 0 && tried < candidates; --left) {
            Position next = position.after(std::exchange(moves.begin()[below(left)], moves[left - 1]));
            playWinningCaptures(next);
            const bool isLastResort = left == 1 && !bestScore;
            if (materialLeadOf(mover, next) < lead && !isLastResort && !chance(12))
                continue;
            const int centipawns = teacher_.centipawnsOf(next);
            if (tried++ == sampled)
                keep(next, centipawns);
            if (const int score = next.turn() == mover ? centipawns : -centipawns; score > bestScore) {
                bestScore = score;
                best = next;
            }
        }
        position = best;
        return bestScore;
    }

    void keep(const Position& position, int centipawns) {
        if (!position.inCheck() && (std::abs(centipawns) < 450 || chance(35)))
            samples_.emplace_back(position, centipawns);
    }

    Teacher teacher_;
    std::mt19937 random_;
    std::vector<Sample> samples_;
};

} // namespace

std::vector<Sample> makeSamples(std::span<const RatedGame> games, const TeacherNetwork& network,
                                std::size_t count, std::uint32_t seed) {
    return std::make_unique<Sampler>(network, seed)->take(games, count);
}

} // namespace adoube::trainer

// Measures what the odds giver's search for traps gains against a level. It takes positions from games at the
// odds of a queen, and scores each chosen move by the position after the level's reply.

#include "notation/ascii.h"
#include "rules/legal_moves.h"
#include "search/iterative_deepening.h"

#include <cmath>
#include <cstdio>
#include <map>

namespace adoube {
namespace {

constexpr Elo receiver{2000};
/// Scores outside this range decide the game, so further gains and losses do not count.
constexpr int lostScore = -1100;
constexpr int wonScore = 300;

/// Returns every third position, from move 6, in which the giver is behind but not yet lost.
std::vector<History> positionsAtOdds(std::size_t count) {
    Setup setup = Position().setup();
    setup.board.set(Square::D1, std::nullopt);
    Searcher giver(11);
    Searcher level(12);
    std::vector<History> positions;
    while (positions.size() < count) {
        History game(*Position::from(setup));
        for (int number = 1; number <= 45 && positions.size() < count; ++number) {
            const SearchResult ours = giver.search(
                {.history = game, .limits = {.nodes = 15'000}, .oddsMode = OddsMode::GivingOdds});
            const int score = ours.move ? ours.lines.front().score.centipawnsFor(Color::White) : 0;
            if (score > -50 || score < lostScore)
                break;
            if (number >= 6 && number % 3 == 0)
                positions.push_back(game);
            game.play(*ours.move);
            game.play(level.search({.history = game, .strength = receiver}).move.value_or(Move::pass()));
        }
    }
    return positions;
}

/// The giver's score after a move: on average over the level's replies, and after the best of them.
struct Prospect {
    double mean = 0;
    double worst = 0;
};

Prospect prospectOf(History game, Move move) {
    constexpr int samples = 24;
    game.play(move);
    if (!hasLegalMove(game.current()))
        return {};
    Searcher searcher(13);
    searcher.setResources({.hash = Megabytes{2}});
    std::map<std::uint16_t, int> replies;
    for (int sample = 0; sample < samples; ++sample)
        ++replies[searcher.search({.history = game, .strength = receiver}).move->bits()];
    Prospect prospect{.worst = wonScore};
    for (const auto& [reply, count] : replies) {
        History next = game;
        next.play(Move::fromBits(reply));
        const SearchResult judged =
            searcher.search({.history = next, .limits = {.nodes = 40'000}, .oddsMode = OddsMode::GivingOdds});
        const double score = judged.move ? std::clamp(judged.lines.front().score.centipawnsFor(Color::White),
                                                      lostScore, wonScore)
                                         : lostScore;
        prospect.mean += score * count / samples;
        prospect.worst = std::min(prospect.worst, score);
    }
    return prospect;
}

/// Returns the giver's move with its usual bias, but with all its nodes spent on the best move.
Move moveWithoutTraps(const SearchRequest& request) {
    TranspositionTable table(SearchResources().hash);
    const auto searchHistory = std::make_unique<SearchHistory>();
    const ThreadData data{table, *searchHistory, network::fastestKernels()};
    const DeepeningPlan plan{legalMoves(request.history.current()), request.limits, 1, {}, EvalBias(request)};
    return iterativeDeepening(request.history, plan, {{&data, 1}, {}}).front().moves.front();
}

void measure(std::size_t count, std::uint64_t nodes) {
    double sum = 0;
    double squares = 0;
    double cost = 0;
    for (const History& game : positionsAtOdds(count)) {
        const SearchRequest request{
            .history = game, .limits = {.nodes = nodes}, .oddsMode = OddsMode::GivingOdds};
        const Move plain = moveWithoutTraps(request);
        const Move trap = *Searcher(1).search(request).move;
        if (plain == trap)
            continue;
        const Prospect without = prospectOf(game, plain);
        const Prospect with = prospectOf(game, trap);
        sum += with.mean - without.mean;
        squares += std::pow(with.mean - without.mean, 2);
        cost += without.worst - with.worst;
    }
    const auto n = static_cast<double>(count);
    std::printf("Centipawns gained a move: %.1f +/- %.1f\nLost against the level's best reply: %.1f\n",
                sum / n, 1.96 * std::sqrt((squares / n - std::pow(sum / n, 2)) / n), cost / n);
}

} // namespace
} // namespace adoube

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    using adoube::ascii::parseNumber;
    const int count = argc == 3 ? parseNumber(argv[1]).value_or(0) : 0;
    const int nodes = argc == 3 ? parseNumber(argv[2]).value_or(0) : 0;
    if (count <= 0 || nodes <= 0) {
        std::fputs("Usage: traps-benchmark POSITIONS NODES\n", stderr);
        return 2;
    }
    adoube::measure(static_cast<std::size_t>(count), static_cast<std::uint64_t>(nodes));
}

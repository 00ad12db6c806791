// Plays the built-in levels against each other.
//   levels-benchmark steps [GAMES]   each against the one 300 points below, and the lowest against chance
//   levels-benchmark odds [GAMES]    the table core/learning/even_receivers.inc
//   levels-benchmark fair [GAMES]    five other pairs of levels, at the odds that the table suggests
//   levels-benchmark ladder [PLAYERS]   the first twenty ladder games of that many players of each rating

#include "game/arbiter.h"
#include "learning/ladder.h"
#include "notation/ascii.h"
#include "rules/legal_moves.h"
#include "search/human/level.h"
#include "search/searcher.h"
#include "search/static_exchange.h"

#include <cstdio>
#include <future>
#include <map>
#include <numeric>

namespace adoube {
namespace {

constexpr int byChance = 0;
constexpr int fullStrength = 9999;

class Contender {
public:
    explicit Contender(std::uint32_t seed) : searcher_(seed), random_(seed) {
        searcher_.setResources({.hash = Megabytes{2}});
    }

    Move moveIn(const History& history, int rating, OddsMode oddsMode) {
        const MoveList moves = legalMoves(history.current());
        SearchRequest request{.history = history, .opening = OpeningPlay::Varied, .oddsMode = oddsMode};
        if (rating == fullStrength)
            request.limits.nodes = 15'000;
        else
            request.strength = static_cast<Elo>(rating);
        const Move move =
            rating == byChance ? moves[random_() % moves.size()] : *searcher_.search(request).move;
        const Position after = history.current().after(move);
        const int taken = materialGain(history.current(), move);
        ++moveCount_;
        hangCount_ +=
            std::ranges::any_of(legalCapturesAndPromotions(after),
                                [&](Move reply) { return staticExchangeAtLeast(after, reply, taken + 300); })
                ? 1
                : 0;
        return move;
    }

    double percentHanging() const { return 100.0 * hangCount_ / moveCount_; }

private:
    Searcher searcher_;
    std::mt19937 random_;
    int moveCount_ = 0;
    int hangCount_ = 0;
};

struct Side {
    Contender& contender;
    int rating;
};

/// The first side's score. At odds he is the giver.
double play(Game game, Color firstsColor, Side first, Side second) {
    const Arbiter arbiter(game);
    History history(game.start());
    for (NodeId end = NodeId::Root; !automaticOutcome(history) && claimableDraws(history).empty();) {
        const bool isFirst = history.current().turn() == firstsColor;
        const Side& side = isFirst ? first : second;
        const auto custom = arbiter.customaryMove(game, end);
        const Move move =
            custom ? *custom
                   : side.contender.moveIn(history, side.rating,
                                           isFirst && arbiter.odds() ? OddsMode::GivingOdds : OddsMode::Even);
        end = game.add(end, move);
        history.play(move);
    }
    if (!isCheckmate(history.current()))
        return arbiter.odds() && arbiter.odds()->kind == OddsKind::Draw ? 0 : 0.5;
    return history.current().turn() == firstsColor ? 0 : 1;
}

void steps(int games) {
    for (const int rating : {400, 700, 1000, 1300, 1600, 1900, 2200, 2400}) {
        const int below = rating == indexOf(weakestElo) ? byChance : rating - 300;
        Contender stronger(1);
        Contender weaker(2);
        double score = 0;
        for (int game = 0; game < games; ++game)
            score += play(Game(), allColors[game % 2 == 0 ? 0 : 1], {stronger, rating}, {weaker, below});
        std::printf("%4d against %4d: %5.1f%%; leaves a piece to be won on %4.1f%% of its moves\n", rating,
                    below, 100 * score / games, stronger.percentHanging());
        std::fflush(stdout);
    }
}

/// The receiver's rating rises after each loss and falls after each win, until it hovers where the game is
/// level.
double evenReceiver(OddsKind kind, int giverRating, double start, int games) {
    Contender giver(static_cast<std::uint32_t>(giverRating + indexOf(kind)));
    Contender receiver(static_cast<std::uint32_t>(indexOf(kind)));
    const Odds odds = oddsOf(kind);
    double rating = start;
    double sum = 0;
    const int settling = games / 8;
    for (int game = 0; game < games; ++game) {
        const double score =
            play(gameAt(odds), odds.giver, {giver, giverRating}, {receiver, static_cast<int>(rating)});
        rating = std::clamp<double>(rating + (score - 0.5) * std::max(60, 900 / (game + 4)),
                                    indexOf(weakestElo), indexOf(strongestElo));
        sum += game >= settling ? rating : 0;
    }
    return sum / (games - settling);
}

/// Returns the rating points that each of the odds is worth to one giver.
std::vector<double> worthOfAllOdds(int giver, int games) {
    std::vector<double> points;
    for (const OddsKind kind : allStandardOdds) {
        const int start = indexOf(*levelReceiver(kind, static_cast<Elo>(giver)));
        points.push_back(giver - evenReceiver(kind, giver, start, games));
        std::fprintf(stderr, "%d %s %.0f\n", giver, std::string(oddsName(kind)).c_str(), points.back());
    }
    return points;
}

/// One measurement is rough. So the table takes the worth of odds as the product of a size, which all givers
/// share, and a factor for the giver, which all odds share.
void oddsTable(int games) {
    std::vector givers{1000, 1400, 1800, 2400};
    std::vector<std::future<std::vector<double>>> jobs;
    jobs.reserve(givers.size());
    for (const int giver : givers)
        jobs.push_back(std::async(std::launch::async, worthOfAllOdds, giver, games));
    std::vector<double> ofGiver;
    std::vector<double> ofOdds(allStandardOdds.size());
    for (auto& job : jobs) {
        const std::vector<double> points = job.get();
        ofGiver.push_back(std::reduce(points.begin(), points.end()));
        std::ranges::transform(ofOdds, points, ofOdds.begin(), std::plus());
    }
    const double total = std::reduce(ofGiver.begin(), ofGiver.end());
    // At smaller odds no level holds the full strength, so its factor comes from the queen alone.
    givers.push_back(indexOf(fullStrengthElo));
    ofGiver.push_back((givers.back() - evenReceiver(OddsKind::Queen, fullStrength, 2200, games / 3)) * total /
                      ofOdds[static_cast<std::size_t>(OddsKind::Queen)]);
    for (const OddsKind kind : allStandardOdds) {
        for (std::size_t i = 0; i < givers.size(); ++i) {
            const double points = std::max(0.0, ofOdds[static_cast<std::size_t>(kind)] * ofGiver[i] / total);
            std::printf("%s%ld", i == 0 ? "{" : ", ", givers[i] - 5 * std::lround(points / 5));
        }
        std::printf("}, // %s\n", std::string(oddsName(kind)).c_str());
    }
}

void fairGames(int games) {
    for (const auto& [stronger, weaker] :
         {std::pair{1200, 800}, {1600, 1400}, {1600, 1000}, {2000, 1600}, {2200, 1400}}) {
        Contender giver(11);
        Contender receiver(12);
        const Odds odds = oddsOf(fairOdds(static_cast<Elo>(stronger), static_cast<Elo>(weaker)).value());
        double score = 0;
        for (int game = 0; game < games; ++game)
            score += play(gameAt(odds), odds.giver, {giver, stronger}, {receiver, weaker});
        std::printf("%d gives %s to %d: %.1f%%\n", stronger, std::string(oddsName(odds.kind)).c_str(), weaker,
                    100 * score / games);
        std::fflush(stdout);
    }
}

/// Returns the points that a newcomer of this rating scores in twenty ladder games, as a percentage.
double firstLadderGames(int rating, std::uint32_t seed) {
    constexpr int games = 20;
    Contender computer(seed);
    Contender player(seed + 1);
    std::vector<CareerGame> career;
    double points = 0;
    while (career.size() < games) {
        const LadderStep step = nextLadderStep(career);
        const auto odds = oddsAt(step.rung);
        const int opponent = step.opponent == fullStrengthElo ? fullStrength : indexOf(step.opponent);
        const double score = 1 - play(ladderGame(step), odds ? oddsOf(*odds).giver : Color::Black,
                                      {computer, opponent}, {player, rating});
        career.push_back({{}, static_cast<GameScore>(2 * score), difficultyOf(step), step});
        points += score;
    }
    return 100 * points / games;
}

void ladder(int players) {
    for (const int rating : {600, 1000, 1600}) {
        std::printf("%4d:", rating);
        for (int player = 0; player < players; ++player) {
            std::printf(" %.1f%%", firstLadderGames(rating, static_cast<std::uint32_t>(rating + 2 * player)));
            std::fflush(stdout);
        }
        std::printf("\n");
    }
}

} // namespace
} // namespace adoube

int main(int argc, char** argv) {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    const int games = arguments.size() > 1 ? adoube::ascii::parseNumber(arguments[1]).value_or(0) : 100;
    const std::map<std::string_view, void (*)(int)> benchmarks{{"steps", adoube::steps},
                                                               {"odds", adoube::oddsTable},
                                                               {"fair", adoube::fairGames},
                                                               {"ladder", adoube::ladder}};
    if (arguments.empty() || games < 2 || !benchmarks.contains(arguments[0])) {
        std::fputs("Usage: levels-benchmark steps|odds|fair [GAMES], or ladder [PLAYERS]\n", stderr);
        return 2;
    }
    benchmarks.find(arguments[0])->second(games);
    return 0;
}

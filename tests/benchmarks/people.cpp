// Sets the built-in levels beside people of the same rating and beside Stockfish, on games that the fit never
// saw. Usage: people-benchmark AMATEURS [POSITIONS [--no-peer]]

#include "engines/engine_finder.h"
#include "engines/external_engine.h"
#include "review/judgement.h"
#include "search/searcher.h"
#include "trainer/choices.h"

#include <QCoreApplication>
#include <QEventLoop>

#include <cstdio>

namespace adoube {
namespace {

/// What each move loses in points of winning chances, by one search of the built-in engine's full strength.
std::vector<double> lossesOf(const History& history, const std::vector<Move>& moves, Searcher& judge) {
    SearchRequest request{.history = history, .limits = {.depth = 6}};
    const Move best = *judge.search(request).move;
    request.onlyMoves = moves;
    request.onlyMoves.push_back(best);
    request.lineCount = static_cast<int>(request.onlyMoves.size());
    const std::vector<SearchLine> lines = judge.search(request).lines;
    const auto moveProbabilities = [&](const SearchLine& line) {
        return winPercent(line.score, history.current().turn());
    };
    std::vector<double> losses;
    losses.reserve(moves.size());
    for (const Move move : moves)
        losses.push_back(moveProbabilities(lines.front()) -
                         moveProbabilities(*std::ranges::find(
                             lines, move, [](const SearchLine& line) { return line.moves.front(); })));
    return losses;
}

class Tally {
public:
    void add(Move move, Move played, double lost) {
        constexpr double blunder = 15;
        ++count_;
        matches_ += move == played ? 1 : 0;
        loss_ += lost;
        blunders_ += lost >= blunder ? 1 : 0;
    }

    void print(const char* who) const {
        if (count_ > 0)
            std::printf("  %-10s same move %5.1f%%, loses %4.1f points a move, blunders %4.1f%%\n", who,
                        100 * matches_ / count_, loss_ / count_, 100 * blunders_ / count_);
    }

private:
    double count_ = 0;
    double matches_ = 0;
    double loss_ = 0;
    double blunders_ = 0;
};

std::optional<Move> moveOf(Engine& engine, const SearchRequest& request) {
    QEventLoop loop;
    std::optional<Move> chosen;
    QObject::connect(&engine, &Engine::moveChosen, &loop, [&](RequestId, Move move) {
        chosen = move;
        loop.quit();
    });
    QObject::connect(&engine, &Engine::failed, &loop, &QEventLoop::quit);
    engine.search(request);
    loop.exec();
    return chosen;
}

void compare(std::vector<trainer::Choice> choices, int rating, std::size_t count, Engine* peer) {
    std::erase_if(choices, [rating](const trainer::Choice& choice) {
        return std::abs(indexOf(choice.rating()) - rating) > 100;
    });
    std::ranges::shuffle(choices, std::mt19937(1));
    choices.resize(std::min(count, choices.size()));
    Searcher ours(1);
    Searcher judge(1);
    std::array<Tally, 3> tallies;
    for (const trainer::Choice& choice : choices) {
        SearchRequest request{.history = choice.history(), .strength = static_cast<Elo>(rating)};
        std::vector moves{choice.move(), *ours.search(request).move};
        // A weakened Stockfish has made its choice by this depth at these ratings.
        request.limits.depth = 8;
        if (const auto move = peer ? moveOf(*peer, request) : std::nullopt)
            moves.push_back(*move);
        const std::vector<double> losses = lossesOf(request.history, moves, judge);
        for (std::size_t who = 0; who < moves.size(); ++who)
            tallies[who].add(moves[who], choice.move(), losses[who]);
    }
    std::printf("%d to %d, %zu positions\n", rating - 100, rating + 100, choices.size());
    tallies[0].print("People");
    tallies[1].print("Adoube");
    tallies[2].print("Stockfish");
}

} // namespace
} // namespace adoube

// NOLINTNEXTLINE(bugprone-exception-escape): only an Expected read before it is checked would throw
int main(int argc, char** argv) {
    using namespace adoube;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    auto games = trainer::readGames(arguments.value(1));
    if (!games) {
        std::fprintf(stderr, "%s\n", qPrintable(games.error()));
        return 1;
    }
    std::erase_if(*games, std::not_fn(&trainer::RatedGame::isHeldOut));
    const std::vector<trainer::Choice> choices = trainer::choicesIn(*games, trainer::openingPlies);
    ExternalEngine stockfish({findProgram("stockfish")});
    for (const int rating : {900, 1100, 1500, 1900, 2300}) {
        const bool hasPeer = rating > 1000 && rating < 2000 && !arguments.contains("--no-peer");
        compare(choices, rating, arguments.value(2, "3000").toUInt(), hasPeer ? &stockfish : nullptr);
    }
    return 0;
}

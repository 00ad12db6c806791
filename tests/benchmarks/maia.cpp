// Sets the policy network's predictions beside Maia's, on positions that it was never fitted or tuned on.
// Usage: maia-benchmark AMATEURS MAIA_ANSWERS

#include "rules/legal_moves.h"
#include "search/human/policy.h"
#include "trainer/choices.h"

#include <QFile>

#include <cmath>
#include <cstdio>
#include <map>

namespace adoube {
namespace {

class Predictions {
public:
    void add(bool isFirstChoice, double chance) {
        ++count_;
        hits_ += isFirstChoice ? 1 : 0;
        chances_ += chance;
        surprise_ -= std::log(std::max(chance, 1e-4));
    }

    void print(const char* who) const {
        const double share = hits_ / count_;
        std::printf("  %-6s first choice %.1f%% +/- %.1f, mean chance %.1f%%, surprise %.2f\n", who,
                    100 * share, 196 * std::sqrt(share * (1 - share) / count_), 100 * chances_ / count_,
                    surprise_ / count_);
    }

private:
    double count_ = 0;
    double hits_ = 0;
    double chances_ = 0;
    double surprise_ = 0;
};

struct Comparison {
    Predictions ours;
    Predictions maia;
};

/// The cells are the game, the ply, the rating, the move, the band, Maia's move, its chance and the move's.
void compare(const QByteArrayList& cells, const std::vector<trainer::RatedGame>& games,
             std::map<QByteArray, Comparison>& bands) {
    const trainer::Choice choice{&games.at(cells[0].toUInt() - 1), cells[1].toUInt() - 1};
    const policy::Situation situation = choice.situation();
    if (!choice.game->isHeldOut() || indexOf(situation.rating) != cells[2].toInt())
        qFatal("Game %s is not the held-out game that Maia saw.", cells[0].constData());
    const MoveList moves = legalMoves(situation.position);
    const std::vector<float> chances = policy::moveProbabilities(situation, moves);
    const auto played = std::ranges::find(moves, choice.move()) - moves.begin();
    for (const QByteArray& band : {cells[4], QByteArray("All")}) {
        bands[band].ours.add(std::ranges::max_element(chances) - chances.begin() == played,
                             chances[static_cast<std::size_t>(played)]);
        bands[band].maia.add(cells[5] == cells[3], cells[7].toDouble());
    }
}

} // namespace
} // namespace adoube

// NOLINTNEXTLINE(bugprone-exception-escape): a game that the file lacks may end the benchmark
int main(int argc, char** argv) {
    using namespace adoube;
    const auto games = trainer::readGames(argc == 3 ? argv[1] : "");
    QFile answers(argc == 3 ? argv[2] : "");
    if (!games || !answers.open(QIODevice::ReadOnly)) {
        std::fputs("Usage: maia-benchmark AMATEURS MAIA_ANSWERS\n", stderr);
        return 2;
    }
    std::map<QByteArray, Comparison> bands;
    for (answers.readLine(); !answers.atEnd();)
        compare(answers.readLine().trimmed().split('\t'), *games, bands);
    for (const auto& [band, comparison] : bands) {
        std::printf("%s\n", band.constData());
        comparison.ours.print("Adoube");
        comparison.maia.print("Maia");
    }
    return 0;
}

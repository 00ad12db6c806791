// Measures how players of each rating do, from games with evaluations, and prints
// core/insights/norm_rows.inc.

#include "insights/insights.h"
#include "notation/ascii.h"
#include "storage/game_stream.h"
#include "study/insights_job.h"

#include <QCoreApplication>
#include <QTextStream>

namespace adoube {
namespace {

constexpr int lowestBand = 900;
constexpr int bandWidth = 200;
constexpr std::size_t bandCount = 9;

struct Side {
    GameSource source;
    Color color;
};

/// Takes the first `most` players of each band of ratings, one for each side of a game.
std::array<std::vector<Side>, bandCount> readSides(QFile& file, std::size_t most) {
    std::array<std::vector<Side>, bandCount> bands;
    GameStream stream(file);
    while (const auto source = stream.next()) {
        const Game game = parseSource(*source).game;
        for (const Color color : allColors) {
            const auto rating =
                ascii::parseNumber(game.tags().value(color == Color::White ? "WhiteElo" : "BlackElo"));
            if (!rating || !hasEvaluations(game))
                continue;
            auto& band = bands[static_cast<std::size_t>(
                std::clamp<int>((*rating - lowestBand + bandWidth / 2) / bandWidth, 0, bandCount - 1))];
            if (band.size() < most)
                band.push_back({*source, color});
        }
    }
    return bands;
}

std::vector<GameFacts> review(const std::vector<Side>& sides) {
    std::vector<GameFacts> facts(sides.size());
    ReviewPool pool(makeEngine);
    QObject::connect(&pool, &ReviewPool::reviewed,
                     [&](std::size_t number, const Game& game, const std::vector<PositionEval>& evals) {
                         facts[number] = factsOf(game, sides[number].color, evals);
                     });
    QObject::connect(&pool, &ReviewPool::finished, [] { QCoreApplication::exit(); });
    pool.start(sides.size(), {}, [&](std::size_t number) {
        const Game game = parseSource(sides[number].source).game;
        return ReviewPool::Task{game, reportSettingsFor(game, sides[number].color)};
    });
    QCoreApplication::exec();
    return facts;
}

template <typename Values, typename Figure>
QString listOf(const Values& values, const Figure& figure, int decimals = 1) {
    QStringList figures;
    for (const auto& value : values)
        figures << QString::number(figure(value), 'f', decimals);
    return "{{" + figures.join(", ") + "}}";
}

/// The score of each colour is taken from `everyone`, since it hardly depends on the rating and one band is
/// too small a sample.
QString rowOf(int rating, const Insights& insights, const Insights& everyone) {
    const auto accuracy = [](const Group& group) { return group.accuracy.value().value_or(0); };
    const auto errorsOf = [&](Lapse lapse) {
        return listOf(
            allCauses,
            [&](Cause cause) {
                const auto found =
                    std::ranges::find(insights.errors, ErrorKind{cause, lapse}, &ErrorGroup::kind);
                return found == insights.errors.end()
                           ? 0
                           : 100.0 * static_cast<double>(found->errors.size()) / insights.all.moves;
            },
            3);
    };
    const QStringList parts{
        QString::number(rating),
        listOf(everyone.byColor, [](const Group& group) { return group.score.value().value_or(0); }),
        listOf(insights.byColor, accuracy),
        listOf(insights.byPhase, accuracy),
        listOf(insights.byPhase, [](const Group& group) { return 100.0 * group.errors / group.moves; }),
        QString::number(insights.converted.share(), 'f', 1),
        QString::number(insights.saved.share(), 'f', 1)};
    return QString("// %1 games\n{%2,\n {{{%3,\n    %4}}}},\n")
        .arg(QString::number(insights.all.games.size()), parts.join(", "), errorsOf(Lapse::Allowed),
             errorsOf(Lapse::Missed));
}

int run() {
    const QStringList arguments = QCoreApplication::arguments();
    QFile file(arguments.value(1));
    if (arguments.size() != 3 || !file.open(QIODevice::ReadOnly)) {
        QTextStream(stderr) << "Usage: norms-benchmark FILE GAMES_PER_BAND\n";
        return 2;
    }
    QTextStream out(stdout);
    out << "// Written by norms-benchmark.\n";
    std::map<int, std::vector<GameFacts>> bands;
    std::vector<GameFacts> all;
    for (int rating = lowestBand; const std::vector<Side>& band : readSides(file, arguments[2].toUInt())) {
        if (!band.empty())
            std::ranges::copy(bands[rating] = review(band), std::back_inserter(all));
        rating += bandWidth;
    }
    const Insights everyone = insightsOf(all, averageRating);
    for (const auto& [rating, facts] : bands)
        out << rowOf(rating, insightsOf(facts, averageRating), everyone);
    return 0;
}

} // namespace

} // namespace adoube

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return adoube::run();
}

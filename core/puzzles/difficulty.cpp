#include "puzzles/difficulty.h"

#include "motifs/captures.h"
#include "puzzles/tagger.h"
#include "rules/legal_moves.h"
#include "search/human/policy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace adoube {
namespace {

// clang-format off
constexpr DifficultyFeatures difficultyWeights{
#include "difficulty_weights.inc"
};
// clang-format on

/// The negative logarithm of the chance that a player of that rating makes the move of that ply.
double surpriseAt(const Line& line, std::size_t ply, Elo rating) {
    const MoveList moves = legalMoves(line.at(ply));
    policy::Situation situation{line.at(0), rating};
    for (std::size_t earlier = 0; earlier < ply; ++earlier)
        situation = situation.after(line.move(earlier));
    const std::vector<float> chances = policy::moveProbabilities(situation, moves);
    return -std::log(std::max(
        1e-4F, chances[static_cast<std::size_t>(std::ranges::find(moves, line.move(ply)) - moves.begin())]));
}

/// The surprise of the moves from `first` on of the side that moves there.
double surpriseFrom(const Line& line, std::size_t first, Elo rating) {
    double sum = 0;
    for (std::size_t ply = first; ply < line.size(); ply += 2)
        sum += surpriseAt(line, ply, rating);
    return sum;
}

} // namespace

DifficultyFeatures difficultyFeaturesOf(const Line& line) {
    using enum PuzzleTheme;
    constexpr Elo weak{1000};
    constexpr Elo strong{2200};
    const PuzzleThemes themes = themesOf(line);
    const auto flag = [](bool holds) { return holds ? 1.0 : 0.0; };
    const auto has = [&](PuzzleTheme theme) { return flag(themes.contains(theme)); };
    double quietMoves = 0;
    for (std::size_t ply = 1; ply < line.size(); ply += 2)
        quietMoves += flag(!line.at(ply).capturedBy(line.move(ply)) && !line.at(ply + 1).inCheck());
    const Position& start = line.at(1);
    const double gain = line.part(1, line.size()).materialAt(line.size() - 1, start.turn()).worth;
    return {1,
            std::sqrt(surpriseAt(line, 1, weak)),
            std::sqrt(surpriseAt(line, 1, strong)),
            std::sqrt(surpriseFrom(line, 1, weak)),
            std::sqrt(surpriseFrom(line, 1, strong)),
            std::sqrt(surpriseFrom(line, 2, strong)),
            std::log(static_cast<double>(line.size())),
            has(OneMove),
            has(Mate),
            has(Mate) * std::log(static_cast<double>(line.size())),
            std::sqrt(quietMoves),
            flag(line.at(2).inCheck()),
            flag(start.capturedBy(line.move(1)).has_value()),
            flag(gainBy(start, line.move(1)) < 0),
            std::log(static_cast<double>(legalMoves(start).size())),
            std::log(start.board().occupied().count()),
            (1 - has(Mate)) * std::clamp(gain, 0.0, 6.0),
            flag(piecesEnPrise(start, start.turn()).any()),
            has(Sacrifice),
            has(BackRankMate),
            has(Fork),
            has(Pin),
            has(HangingPiece),
            has(PawnEndgame)};
}

Elo estimatedDifficulty(const Line& line) {
    const DifficultyFeatures features = difficultyFeaturesOf(line);
    return static_cast<Elo>(std::lround(
        std::clamp(std::inner_product(features.begin(), features.end(), difficultyWeights.begin(), 0.0),
                   400.0, 3000.0)));
}

} // namespace adoube

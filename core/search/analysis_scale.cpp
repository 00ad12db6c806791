#include "search/analysis_scale.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace adoube {

Score onAnalysisScale(const Score& score) {
    struct Point {
        int own = 0;
        int scaled = 0;
    };
    constexpr std::array<Point, 8> curve{
        {{0, 0}, {40, 60}, {110, 210}, {220, 470}, {325, 670}, {455, 870}, {625, 1120}, {955, 1700}}};
    if (score.forcedMate())
        return score;
    const int value = score.centipawnsFor(Color::White);
    const int size = std::abs(value);

    // Beyond the last point, the last segment goes on.
    const auto* const high =
        std::find_if(curve.begin() + 1, curve.end() - 1, [size](Point point) { return point.own >= size; });
    const Point low = *(high - 1);
    const int scaled = low.scaled + (size - low.own) * (high->scaled - low.scaled) / (high->own - low.own);
    return Score::centipawns(value < 0 ? Color::Black : Color::White, scaled);
}

} // namespace adoube

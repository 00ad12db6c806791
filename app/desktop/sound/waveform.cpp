#include "sound/waveform.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace adoube {
namespace {

/// One way in which a piece of wood rings, relative to its lowest.
struct Overtone {
    double pitch;
    double strength;
    double life;
};

using Timbre = std::array<Overtone, 5>;

/// A man set down on a board: a thud under crowded, unrelated overtones that die at once.
constexpr Timbre knockTimbre{
    {{1, 1, 1}, {1.83, 0.8, 0.7}, {2.97, 0.6, 0.45}, {4.61, 0.35, 0.3}, {7.9, 0.2, 0.15}}};
/// A tuned wooden bar.
constexpr Timbre barTimbre{
    {{1, 1, 1}, {2.01, 0.08, 0.5}, {3.93, 0.22, 0.22}, {6.2, 0.04, 0.1}, {9.4, 0.04, 0.05}}};

struct Stroke {
    double start; ///< seconds
    double hertz;
    double strength;
    double life; ///< seconds in which it falls to a third
    const Timbre* timbre;
};

std::vector<Stroke> strokesOf(Cue cue) {
    const Timbre* knock = &knockTimbre;
    const Timbre* bar = &barTimbre;
    switch (cue) {
    case Cue::Move: return {{0, 235, 1, 0.017, knock}};
    case Cue::Capture: return {{0, 430, 0.75, 0.009, knock}, {0.042, 205, 1, 0.02, knock}};
    case Cue::Check: return {{0, 235, 1, 0.017, knock}, {0.035, 784, 0.8, 0.045, bar}};
    // After a rest, in which the last move is heard.
    case Cue::GameEnd:
        return {{0.16, 587.3, 0.7, 0.06, bar}, {0.28, 493.9, 0.75, 0.06, bar}, {0.4, 392, 1, 0.085, bar}};
    case Cue::LowTime: break;
    }
    return {{0, 988, 1, 0.022, bar}, {0.13, 988, 1, 0.022, bar}, {0.26, 988, 1, 0.022, bar}};
}

double pressureOf(const Stroke& stroke, double time) {
    const double age = time - stroke.start;
    if (age <= 0)
        return 0;
    double sum = 0;
    for (const Overtone& overtone : *stroke.timbre)
        sum += overtone.strength * std::exp(-age / (stroke.life * overtone.life)) *
               std::sin(2 * std::numbers::pi * stroke.hertz * overtone.pitch * age);
    constexpr double feltSeconds = 0.0008; // a sharper attack would click
    return stroke.strength * sum * (1 - std::exp(-age / feltSeconds));
}

} // namespace

Waveform synthesise(Cue cue) {
    const std::vector<Stroke> strokes = strokesOf(cue);
    const double seconds = strokes.back().start + 6 * strokes.back().life;
    std::vector<double> pressures(static_cast<std::size_t>(seconds * samplesPerSecond));
    constexpr double fadeSamples = 0.02 * samplesPerSecond;
    double peak = 0;
    for (std::size_t i = 0; i < pressures.size(); ++i) {
        for (const Stroke& stroke : strokes)
            pressures[i] += pressureOf(stroke, static_cast<double>(i) / samplesPerSecond);
        pressures[i] *= std::min(1.0, static_cast<double>(pressures.size() - 1 - i) / fadeSamples);
        peak = std::max(peak, std::abs(pressures[i]));
    }
    // A tone that rings seems louder than a knock of the same height.
    const double height = strokes.front().timbre == &knockTimbre ? 13'000 : 8'000;
    Waveform samples(pressures.size());
    std::ranges::transform(pressures, samples.begin(), [&](double pressure) {
        return static_cast<std::int16_t>(std::lround(pressure * height / peak));
    });
    return samples;
}

} // namespace adoube

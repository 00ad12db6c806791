#include "sound/waveform.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace adoube {
namespace {

/// One frequency at which struck wood rings. Its pitch, strength and decay time are relative to those of the
/// lowest.
struct Overtone {
    double pitch;
    double strength;
    double decay;
};

using Timbre = std::array<Overtone, 5>;

/// The sound of a piece set down on a board: a thud with close, inharmonic overtones that die away quickly.
constexpr Timbre knockTimbre{
    {{1, 1, 1}, {1.83, 0.8, 0.7}, {2.97, 0.6, 0.45}, {4.61, 0.35, 0.3}, {7.9, 0.2, 0.15}}};
/// The sound of a tuned wooden bar, as on a xylophone.
constexpr Timbre barTimbre{
    {{1, 1, 1}, {2.01, 0.08, 0.5}, {3.93, 0.22, 0.22}, {6.2, 0.04, 0.1}, {9.4, 0.04, 0.05}}};

/// One knock or note within a sound.
struct Stroke {
    /// The time at which it begins, in seconds.
    double start;
    double hertz;
    double strength;
    /// The time in which it falls to about a third of its strength, in seconds.
    double decay;
    const Timbre* timbre;
};

std::vector<Stroke> strokesOf(SoundEvent event) {
    const Timbre* knock = &knockTimbre;
    const Timbre* bar = &barTimbre;
    switch (event) {
    case SoundEvent::Move: return {{0, 235, 1, 0.017, knock}};
    case SoundEvent::Capture: return {{0, 430, 0.75, 0.009, knock}, {0.042, 205, 1, 0.02, knock}};
    case SoundEvent::Check: return {{0, 235, 1, 0.017, knock}, {0.035, 784, 0.8, 0.045, bar}};
    // These notes start after a pause, in which the sound of the last move is heard.
    case SoundEvent::GameEnd:
        return {{0.16, 587.3, 0.7, 0.06, bar}, {0.28, 493.9, 0.75, 0.06, bar}, {0.4, 392, 1, 0.085, bar}};
    case SoundEvent::LowTime: break;
    }
    return {{0, 988, 1, 0.022, bar}, {0.13, 988, 1, 0.022, bar}, {0.26, 988, 1, 0.022, bar}};
}

double pressureOf(const Stroke& stroke, double time) {
    const double age = time - stroke.start;
    if (age <= 0)
        return 0;
    double sum = 0;
    for (const Overtone& overtone : *stroke.timbre)
        sum += overtone.strength * std::exp(-age / (stroke.decay * overtone.decay)) *
               std::sin(2 * std::numbers::pi * stroke.hertz * overtone.pitch * age);
    // A faster attack would be heard as a click.
    constexpr double attackSeconds = 0.0008;
    return stroke.strength * sum * (1 - std::exp(-age / attackSeconds));
}

} // namespace

Waveform synthesise(SoundEvent event) {
    const std::vector<Stroke> strokes = strokesOf(event);
    const double seconds = strokes.back().start + 6 * strokes.back().decay;
    std::vector<double> pressures(static_cast<std::size_t>(seconds * samplesPerSecond));
    constexpr double fadeSamples = 0.02 * samplesPerSecond;
    double peak = 0;
    for (std::size_t i = 0; i < pressures.size(); ++i) {
        for (const Stroke& stroke : strokes)
            pressures[i] += pressureOf(stroke, static_cast<double>(i) / samplesPerSecond);
        pressures[i] *= std::min(1.0, static_cast<double>(pressures.size() - 1 - i) / fadeSamples);
        peak = std::max(peak, std::abs(pressures[i]));
    }
    // A ringing tone seems louder than a knock of the same amplitude, so it gets a lower peak.
    const double amplitude = strokes.front().timbre == &knockTimbre ? 13'000 : 8'000;
    Waveform samples(pressures.size());
    std::ranges::transform(pressures, samples.begin(), [&](double pressure) {
        return static_cast<std::int16_t>(std::lround(pressure * amplitude / peak));
    });
    return samples;
}

} // namespace adoube

#pragma once

#include "search/human/features.h"

/// A small network, fitted to people's games, that says how likely a player of some rating is to choose each
/// move. It looks no further ahead than the captures on one square.
namespace adoube::policy {

inline constexpr std::size_t unitCount = 48;
inline constexpr std::size_t parameterCount = (cueCount + 1) * unitCount;
/// Of the whole numbers in habits.bin.
inline constexpr int weightScale = 2048;

using Units = std::array<float, unitCount>;

/// In the order of the file.
struct Model {
    std::array<Units, cueCount> cues;
    Units output;
};

inline void addCues(Units& sums, const Model& model, std::span<const std::uint16_t> cues) {
    for (const std::size_t cue : cues) {
        for (std::size_t i = 0; i < unitCount; ++i)
            sums[i] += model.cues[cue][i];
    }
}

inline float appealOf(const Units& sums, const Model& model) {
    float appeal = 0;
    for (std::size_t i = 0; i < unitCount; ++i)
        appeal += std::max(sums[i], 0.0F) * model.output[i];
    return appeal;
}

/// Turns appeals into chances that add up to one.
void normalise(std::span<float> appeals);

/// For each of the moves, of which there must be one.
std::vector<float> chancesOf(const Situation& situation, const MoveList& moves);

/// How many moves a player would be torn between: 1 for a plain recapture, ten or more in a quiet position.
double perplexityOf(const Situation& situation);

} // namespace adoube::policy

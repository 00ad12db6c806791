#pragma once

#include "rules/expected.h"
#include "search/human/features.h"

#include <QString>

namespace adoube::trainer {

/// A move that a rated player made in a game. It is one training example for the policy network.
struct Choice {
    policy::Situation situation;
    Move move;
    /// This is the position two plies before the one in `situation`, or the start if the game is shorter.
    Position earlier;
};

/// Selects a part of a games file. Every tenth game is for validation and is never trained on.
enum class DataSplit : std::uint8_t { Train, Validation };

/// Reads the main-line moves of rated players from every `stride`th game of one part of the file. The error
/// is a message for the user.
Expected<std::vector<Choice>, QString> readChoices(const QString& path, DataSplit split, int stride = 1);

} // namespace adoube::trainer

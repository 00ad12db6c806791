#pragma once

#include "rules/expected.h"
#include "search/human/features.h"

#include <QString>

namespace adoube::trainer {

/// A move that a rated player made.
struct Choice {
    policy::Situation situation;
    Move move;
    Position earlier; ///< two plies before
};

/// Every tenth game of a file is kept aside, and no fit ever sees it.
enum class Portion : std::uint8_t { Fitted, KeptAside };

/// From every `stride`th game of that portion. The error says what went wrong.
Expected<std::vector<Choice>, QString> readChoices(const QString& path, Portion portion, int stride = 1);

} // namespace adoube::trainer

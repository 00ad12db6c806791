#pragma once

#include "review/review.h"

#include <functional>

/// A review lives in the game's own annotations, so it is saved, undone and shown like any others.
namespace adoube {

using CritiqueWords = std::function<std::string(const Critique&)>;

/// Takes the place of an earlier review, as far as the user has left that untouched. His own notes stay,
/// and so does any [%eval] that no review wrote.
void writeReview(Game& game, std::span<const PositionEval> evals, const CritiqueWords& words);

struct ReviewedMove {
    NodeId node = NodeId::Root;
    Verdict verdict = Verdict::Sound;
    Move better;
};

struct ReviewSummary {
    Judge judge;
    std::vector<NodeId> nodes; ///< the judged part of the main line, from the position before its first move
    std::vector<Score> scores; ///< one for each node
    ByColor<std::optional<double>> accuracy;
    std::vector<ReviewedMove> errors;
};

/// None if the game has no review.
std::optional<ReviewSummary> readReview(const Game& game);

} // namespace adoube

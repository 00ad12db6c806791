#pragma once

#include "review/review.h"

#include <functional>

/// A review is stored in the game's own annotations, so it is saved, undone and shown like any others.
namespace adoube {

/// Gives the sentence, in UTF-8, that is written as the comment on a criticised move.
using CritiqueWords = std::function<std::string(const Critique&)>;

/// Annotates the game with scores, glyphs, comments and better lines. `evals` has one entry for each of
/// reviewedNodes(). An earlier review is replaced, except for what the user has changed. The user's own notes
/// stay, and so does any [%eval] that no review wrote.
void writeReview(Game& game, std::span<const PositionEval> evals, const CritiqueWords& words);

/// An error that a review found, with the move that the engine preferred.
struct ReviewedMove {
    NodeId node = NodeId::Root;
    Verdict verdict = Verdict::Sound;
    Move better;
};

/// What a review stored in a game says, for the graph and the list of errors.
struct ReviewSummary {
    Judge judge;
    /// The judged nodes of the main line, starting with the position before the first judged move.
    std::vector<NodeId> nodes;
    std::vector<Score> scores; ///< There is one score for each node.
    /// Each side's accuracy from 0 to 100, or none if it made no move.
    ByColor<std::optional<double>> accuracy;
    std::vector<ReviewedMove> errors;
};

/// Reads back what writeReview() stored. Returns none if the game has no review. The summary stops at the
/// first position without a score, such as one that was added later.
std::optional<ReviewSummary> readReview(const Game& game);

} // namespace adoube

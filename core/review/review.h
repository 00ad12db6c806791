#pragma once

#include "game/game.h"
#include "review/explanation.h"
#include "review/judgement.h"

/// Appraisals go with the main line: one for the start, and one after each move.
namespace adoube {

/// A move that a review has something to say about.
struct Critique {
    NodeId node = NodeId::Root;
    Verdict verdict = Verdict::Sound; ///< Sound if it only neglects a precept
    Explanation explanation;
    std::optional<Precept> precept;
    std::vector<Move> betterLine;
};

/// The start, and the node of each move.
std::vector<NodeId> reviewedNodes(const Game& game);
/// The plies of a head start, which no engine can judge.
std::size_t unjudgedPlies(const Game& game);
/// The score of a position in which the game is over by itself, under its own conditions and promotion law.
std::optional<Score> finalScore(const Game& game, NodeId id);
/// The scores are those from the end of the unjudged plies on.
Judge judgeFor(const Game& game, std::span<const Score> scores);

/// In the order of the game.
std::vector<Critique> critiquesOf(const Game& game, std::span<const PositionEval> evals);

} // namespace adoube

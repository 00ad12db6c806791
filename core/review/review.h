#pragma once

#include "game/game.h"
#include "review/explanation.h"
#include "review/judgement.h"
#include "review/praise.h"

/// These functions turn an engine's evaluations of a game's main line into criticism of its moves.
namespace adoube {

/// A move that a review has something to say about.
struct Critique {
    NodeId node = NodeId::Root;
    Verdict verdict = Verdict::Sound; ///< This is Sound if the move only neglects an opening principle.
    Explanation explanation;
    std::optional<OpeningPrinciple> principle;
    /// The engine's line from the position before the move. It is never empty.
    std::vector<Move> betterLine;
    /// If this is set, the move is a good one, and only `node` and `betterLine` apply besides.
    std::optional<Praise> praise;
};

/// Returns the root, and then the node of each main-line move.
std::vector<NodeId> reviewedNodes(const Game& game);
/// The number of plies at the start that are free moves given as odds, with their passes. No engine can judge
/// them.
std::size_t unjudgedPlies(const Game& game);
/// The score at a node where the game is over by mate, by stalemate, by a bare king in shatranj or by its
/// odds condition. None otherwise.
std::optional<Score> finalScore(const Game& game, NodeId id);
/// The scores after the unjudged plies. `evals` has one entry for each of reviewedNodes().
std::vector<Score> judgedScores(const Game& game, std::span<const PositionEval> evals);

/// Returns the Judge that rates this game's moves, allowing for its odds. `scores` holds the main line's
/// evaluations after the unjudged plies, and must not be empty.
Judge judgeFor(const Game& game, std::span<const Score> scores);

/// The move to `id`, with the evaluations of the positions before and after it.
JudgedMove judgedMove(const Game& game, NodeId id, const PositionEval& before, const PositionEval& after);

/// The critiques of the main line, in order. `evals` has one entry for each of reviewedNodes().
std::vector<Critique> critiquesOf(const Game& game, std::span<const PositionEval> evals);

} // namespace adoube

#pragma once

#include "game/game.h"

namespace adoube {

/// These functions copy moves within a game's tree or between trees, and strip notes from one.

/// Appends `other` as a paragraph. If one of the two texts contains the other, only the longer is kept.
void addComment(std::string& comment, const std::string& other);

/// Adds the moves that follow `from` in `source` to those that follow `to` in `target`, with their notes. A
/// move that the target has already is not doubled. Where the positions differ, a line is copied for as long
/// as its moves can still be played. Returns how many moves of the source's own line from there were left
/// out.
std::size_t copyMoves(const Game& source, NodeId from, Game& target, NodeId to);

/// The outcome of a correction.
struct Correction {
    NodeId last = NodeId::Root; ///< The node of the last new move.
    std::size_t dropped = 0;    ///< How many later moves of the line could no longer be played.
};

/// Puts another move in the place of the one at `id`, and keeps what follows it. The move must be legal
/// there.
Correction replaceMove(Game& game, NodeId id, Move move);
/// Puts a move by each side before the one at `id`, and keeps that and what follows it.
Correction insertMoves(Game& game, NodeId id, Move first, Move second);

/// Removes all comments, with their arrows and commands, and all glyphs.
void stripComments(Game& game);
void stripVariations(Game& game);

} // namespace adoube

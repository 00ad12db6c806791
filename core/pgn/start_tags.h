#pragma once

#include "game/game.h"
#include "notation/fen.h"

namespace adoube {

/// What a Variant tag names, if Adoube plays it.
std::optional<Variant> playableVariant(std::string_view variantTag);

/// Makes FEN, SetUp and Variant tell of this start. A complete FEN tag that already means it keeps its own
/// text.
void stateStart(Tags& tags, const Position& start, Variant variant);

/// A FEN cannot say that a king may castle without his rook, so a tag of ours does.
Expected<Position, FenError> parseStart(std::string_view fen, const Tags& tags);

/// The men of a FEN tag that lacks a king, as a teaching diagram may. They can be shown, but not played.
std::optional<Setup> diagramOf(const Tags& tags);

} // namespace adoube

#pragma once

#include "game/game.h"
#include "notation/fen.h"

namespace adoube {

/// What a Variant tag names, if Adoube plays it.
std::optional<Variant> playableVariant(std::string_view variantTag);

/// Makes FEN, SetUp and Variant tell of this start. A FEN tag that already means it keeps its own text.
void stateStart(Tags& tags, const Position& start, Variant variant);

/// A FEN cannot say that a king may castle without his rook, so a tag of ours does.
Expected<Position, FenError> parseStart(std::string_view fen, const Tags& tags, Variant variant);

} // namespace adoube

#pragma once

#include "game/game.h"

namespace adoube {

/// What a Variant tag names, if Adoube plays it.
std::optional<Variant> playableVariant(std::string_view variantTag);

/// Makes FEN, SetUp and Variant tell of this start. A FEN tag that already means it keeps its own text.
void stateStart(Tags& tags, const Position& start, Variant variant);

} // namespace adoube

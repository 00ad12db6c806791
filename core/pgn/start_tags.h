#pragma once

#include "game/game.h"
#include "notation/fen.h"

/// Functions that read and write the tags which give a game's starting position.
namespace adoube {

/// The variant that a Variant tag's value names, or none if Adoube does not play it. An empty value is
/// standard chess.
std::optional<Variant> playableVariant(std::string_view variantTag);

/// Sets or removes the FEN, SetUp and AdoubeLeap tags so that they describe this start. For Chess960 and
/// shatranj it also makes the Variant tag say so; otherwise it leaves that tag alone. A complete FEN tag that
/// already describes it keeps its text.
void writeStartTags(Tags& tags, const Position& start, Variant variant);

/// Reads a starting position from `fen`, using the Variant tag and the AdoubeLeap tag. The latter lets a king
/// castle without its rook, which a FEN cannot express.
Expected<Position, FenError> parseStart(std::string_view fen, const Tags& tags);

/// The setup in the FEN tag if it lacks a king, as a teaching diagram may. It can be shown but not played.
/// None for any other FEN.
std::optional<Setup> diagramOf(const Tags& tags);

} // namespace adoube

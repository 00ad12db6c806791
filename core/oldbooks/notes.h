#pragma once

#include "oldbooks/score.h"

namespace adoube::books {

/// A line of a board drawn in characters, or the mark that stands for a picture.
bool isDiagramLine(std::string_view line);

/// Opens a paragraph that is only a note, whatever moves, odds or positions it speaks of.
inline constexpr std::string_view noteLabel = "[Note: ";

/// The paragraphs that are neither such notes nor footnotes.
std::vector<TextSpan> paragraphsBesideNotes(std::string_view text, TextSpan within);
std::vector<TextSpan> linesBesideNotes(std::string_view text, TextSpan within);

/// Prose as a comment, without diagrams, page numbers or the heads of columns.
std::string notesOf(std::string_view text, TextSpan within);

/// Moves each paragraph such as "[Footnote A: ...]" to the ply whose phrase is followed by its mark.
void placeFootnotes(std::string_view text, ScoreReading& reading);

} // namespace adoube::books

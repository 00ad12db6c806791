#pragma once

#include "oldbooks/score.h"

/// These functions find a book's notes and footnotes, and turn them into comments.
namespace adoube::oldbooks {

/// Whether a line is part of a board drawn in characters, or a placeholder such as "[Illustration]".
bool isDiagramLine(std::string_view line);

/// This label opens a paragraph that is only a note, so that no moves, odds or positions are read from it.
/// writeScore() writes comments that way.
inline constexpr std::string_view noteLabel = "[Note: ";

/// Returns the paragraphs of a span, except "[Note: ...]" and "[Footnote ...]" paragraphs.
std::vector<TextSpan> paragraphsOutsideNotes(std::string_view text, TextSpan within);
/// Returns the lines of the paragraphs that paragraphsOutsideNotes() returns.
std::vector<TextSpan> linesOutsideNotes(std::string_view text, TextSpan within);

/// Returns the prose of a span as a comment, without diagrams, page numbers or column headings.
std::string notesOf(std::string_view text, TextSpan within);

/// Moves each paragraph such as "[Footnote A: ...]" from the comment of the last move to that of the move
/// which is printed with its mark, "[A]".
void placeFootnotes(std::string_view text, ScoreReading& reading);

} // namespace adoube::oldbooks

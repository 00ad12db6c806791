#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Opens a comment that belongs to the next move, where it would otherwise pass for the last one's.
inline constexpr std::string_view beforeCommand = "[%before]";

/// A file wraps its comments, so only an empty line parts paragraphs there; in a note every line end does.
enum class Paragraphs : std::uint8_t { AtEmptyLines, AtLineEnds };

/// The form that Notes holds: single spaces, '\n' between paragraphs, and no blanks at the edges.
std::string tidiedComment(std::string_view text, Paragraphs paragraphs);

void appendParagraph(std::string& comment, std::string_view paragraph);

/// The length of the [%command] with which `text` begins, or 0.
std::size_t commandLength(std::string_view text);

} // namespace adoube

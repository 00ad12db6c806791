#pragma once

#include <string>
#include <string_view>

/// Helpers for the text of PGN comments.
namespace adoube {

/// The command that marks a comment as belonging to the next move, where it would otherwise be read as the
/// previous move's.
inline constexpr std::string_view beforeCommand = "[%before]";

/// What separates the paragraphs of a comment. A PGN file wraps its comments, so there only an empty line
/// does. In Notes every line end does.
enum class Paragraphs : std::uint8_t { AtEmptyLines, AtLineEnds };

/// The text in the form that Notes holds: single spaces, '\n' between paragraphs, and no blanks at either
/// end.
std::string tidiedComment(std::string_view text, Paragraphs paragraphs);

void appendParagraph(std::string& comment, std::string_view paragraph);

/// The length in bytes of the [%command] with which `text` begins, or 0.
std::size_t commandLength(std::string_view text);

} // namespace adoube

#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Collects the words and comments of PGN movetext, and wraps them into lines of at most `width` bytes. Text
/// that cannot be broken gets a longer line to itself.
class LineWrapper {
public:
    explicit LineWrapper(std::size_t width) : width_(width) {}

    /// Adds text that must stay on one line, such as "1. e4".
    void addWord(std::string_view word);
    /// Adds a comment, given without braces and with '\n' between paragraphs. An empty comment adds nothing.
    void addComment(std::string_view text);
    void openVariation();
    void closeVariation();

    /// The finished text, without a final line end.
    std::string text() &&;

private:
    void addBraced(std::string_view paragraph);
    /// Writes a paragraph as ';' comments. Braces have no escape, so a paragraph that contains '}' needs this
    /// form.
    void addLineComment(std::string_view paragraph);
    /// Moves word_ into the text, on a new line if it does not fit.
    void place();
    void breakLine();

    std::size_t width_;
    std::string text_;
    std::size_t lineStart_ = 0;
    std::string word_; ///< The last word, held back because a bracket may yet be joined to it.
    bool joinsNext_ = false;
    std::size_t lineCommentEnd_ = std::string::npos; ///< The size of text_ after the last ';' comment.
};

} // namespace adoube

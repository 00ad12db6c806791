#pragma once

#include <string>
#include <string_view>

namespace adoube {

/// Fills lines of movetext up to a width. What cannot be broken gets a longer line to itself.
class LineFiller {
public:
    explicit LineFiller(std::size_t width) : width_(width) {}

    void addWord(std::string_view word);
    /// The text is as Notes holds it.
    void addComment(std::string_view text);
    void openVariation();
    void closeVariation();

    /// Without a final line end.
    std::string text() &&;

private:
    void addBraced(std::string_view paragraph);
    void addToLineEnds(std::string_view paragraph);
    void place();
    void breakLine();

    std::size_t width_;
    std::string text_;
    std::size_t lineStart_ = 0;
    std::string word_; ///< held back, because a bracket may yet join it
    bool joinsNext_ = false;
    std::size_t lineCommentEnd_ = std::string::npos;
};

} // namespace adoube

#include "pgn/line_wrapper.h"

#include "notation/ascii.h"
#include "pgn/comment_text.h"

#include <algorithm>
#include <vector>

namespace adoube {
namespace {

/// Splits a paragraph at the spaces where a line may end. A command stays whole, and no line may begin with
/// '%', which would hide it, or with what looks like a tag.
std::vector<std::string_view> unbreakableRuns(std::string_view paragraph) {
    std::vector<std::string_view> runs;
    std::size_t start = 0;
    for (std::size_t i = 0; i < paragraph.size();
         i += std::max<std::size_t>(commandLength(paragraph.substr(i)), 1)) {
        const std::string_view next = paragraph.substr(i + 1);
        if (paragraph[i] != ' ' || next.starts_with('%') ||
            (next.starts_with('[') && commandLength(next) == 0))
            continue;
        runs.push_back(paragraph.substr(start, i - start));
        start = i + 1;
    }
    runs.push_back(paragraph.substr(start));
    return runs;
}

} // namespace

void LineWrapper::addWord(std::string_view word) {
    if (!joinsNext_)
        place();
    word_ += word;
    joinsNext_ = false;
}

void LineWrapper::addComment(std::string_view text) {
    if (text.empty())
        return;
    for (const std::string_view paragraph : ascii::split(text, '\n')) {
        if (paragraph.find('}') == std::string_view::npos)
            addBraced(paragraph);
        else
            addLineComment(paragraph);
    }
}

void LineWrapper::openVariation() {
    addWord("(");
    joinsNext_ = true;
}

void LineWrapper::closeVariation() {
    joinsNext_ = word_.size() < width_;
    addWord(")");
}

std::string LineWrapper::text() && {
    place();
    return std::move(text_);
}

void LineWrapper::addBraced(std::string_view paragraph) {
    const std::string braced = '{' + std::string(paragraph) + '}';
    if (braced.size() < width_) {
        addWord(braced);
        return;
    }
    for (const std::string_view run : unbreakableRuns(braced))
        addWord(run);
}

void LineWrapper::addLineComment(std::string_view paragraph) {
    place();
    joinsNext_ = false;
    if (text_.size() == lineCommentEnd_)
        text_ += ';'; // An empty comment line separates two paragraphs.
    for (bool isFirst = true; const std::string_view run : unbreakableRuns(paragraph)) {
        if (isFirst || text_.size() - lineStart_ + 1 + run.size() > width_) {
            breakLine();
            text_ += ';';
        }
        (text_ += ' ') += run;
        isFirst = false;
    }
    breakLine();
    lineCommentEnd_ = text_.size();
}

void LineWrapper::place() {
    if (word_.empty())
        return;
    if (text_.size() - lineStart_ + 1 + word_.size() > width_)
        breakLine();
    if (text_.size() > lineStart_)
        text_ += ' ';
    text_ += word_;
    word_.clear();
}

void LineWrapper::breakLine() {
    if (text_.size() > lineStart_)
        text_ += '\n';
    lineStart_ = text_.size();
}

} // namespace adoube

#include "pgn/comment_text.h"

#include "notation/ascii.h"
#include "pgn/scanning.h"

namespace adoube {

std::string tidiedComment(std::string_view text, Paragraphs paragraphs) {
    const int lineEndsInBreak = paragraphs == Paragraphs::AtEmptyLines ? 2 : 1;
    std::string tidy;
    tidy.reserve(text.size());
    bool afterBlank = false;
    int lineEnds = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (static_cast<unsigned char>(text[i]) <= ' ') {
            afterBlank = true;
            lineEnds += endsLine(text, i) ? 1 : 0;
            continue;
        }
        if (afterBlank && !tidy.empty())
            tidy += lineEnds >= lineEndsInBreak ? '\n' : ' ';
        tidy += text[i];
        afterBlank = false;
        lineEnds = 0;
    }
    return tidy;
}

void appendParagraph(std::string& comment, std::string_view paragraph) {
    if (!comment.empty() && !paragraph.empty())
        comment += '\n';
    comment += paragraph;
}

std::size_t commandLength(std::string_view text) {
    if (text.size() < 4 || !text.starts_with("[%") || !ascii::isLetter(text[2]))
        return 0;
    // Stopping at the next command keeps a comment full of unclosed ones from costing quadratic time.
    bool quoted = false;
    for (std::size_t i = 2; i < text.size() && text[i] != '\n' && !text.substr(i).starts_with("[%"); ++i) {
        if (text[i] == '"')
            quoted = !quoted;
        else if (text[i] == ']' && !quoted)
            return i + 1;
    }
    return 0;
}

} // namespace adoube

#include "cli/text_beside_games.h"

#include "pgn/lexer.h"
#include "pgn/line_wrapper.h"
#include "pgn/scanning.h"

#include <utility>

namespace adoube::cli {

TextBesideGames readTextBesideGames(std::string_view utf8) {
    constexpr std::size_t lineWidth = 79;
    TextBesideGames text;
    bool isInSentence = false;
    Lexer lexer(utf8);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        if (!token.isComment()) {
            text.hasOtherText = isInSentence = true;
        } else if (std::exchange(isInSentence, false) && token.gap == Gap::SameLine &&
                   token.text.starts_with(';')) {
            // A semicolon after a word is only punctuation, but one on the next line opens a comment.
            utf8.remove_prefix(lexer.startOf(token) + firstLine(token.text).size());
            lexer = Lexer(utf8);
        } else if (const std::string comment = token.comment(); !comment.empty()) {
            LineWrapper lines(lineWidth);
            lines.addComment(comment);
            text.comments += std::move(lines).text() + "\n\n";
        }
    }
    return text;
}

} // namespace adoube::cli

#include "storage/whole_games.h"

#include "pgn/lexer.h"

namespace adoube {

bool isWholeGame(const GameSection& last) {
    TokenKind ending = TokenKind::End;
    Lexer lexer(last.text);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        if (!token.isComment())
            ending = token.kind;
    }
    return ending == TokenKind::Result ||
           (ending == TokenKind::Position && last.after.find_first_of("\r\n") != std::string::npos);
}

std::string wholeGamesOf(std::string text) {
    GameSplitter splitter([&text](std::string& bytes) {
        bytes += text;
        return false;
    });
    std::optional<GameSection> last;
    while (auto section = splitter.next())
        last = std::move(section);
    if (last && !isWholeGame(*last))
        text.resize(last->offset);
    return text;
}

} // namespace adoube

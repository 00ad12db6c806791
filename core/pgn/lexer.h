#pragma once

#include "game/game.h"

#include <string>
#include <string_view>

namespace adoube {

enum class TokenKind : std::uint8_t {
    Tag,
    Position, ///< a bare FEN or EPD
    Comment,
    UnclosedComment,
    Open,
    Close,
    Number,
    Move,
    Glyph,
    Result,
    Word,
    End,
};

/// What parts a token from the one before it.
enum class Gap : std::uint8_t { SameLine, NewLine, EmptyLine };

struct Token {
    TokenKind kind = TokenKind::End;
    Gap gap = Gap::SameLine;
    Nag nag = Nag::Good; ///< of a Glyph
    std::string_view text;

    bool isComment() const { return kind == TokenKind::Comment || kind == TokenKind::UnclosedComment; }
    /// What a comment says, as Notes holds it.
    std::string comment() const;
};

/// Cuts any bytes into tokens. It needs no valid UTF-8, so it also serves before a game is decoded.
class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    Token next();
    Token peek() const { return Lexer(*this).next(); }

    std::size_t startOf(const Token& token) const {
        return static_cast<std::size_t>(token.text.data() - text_.data());
    }
    std::size_t endOf(const Token& token) const { return startOf(token) + token.text.size(); }
    /// Whether more text could have changed a token read so far.
    bool nearedTheEnd() const;

private:
    std::string_view rest() const { return text_.substr(at_); }
    Gap skipBlanks();
    std::size_t ignorableLength(Gap gap) const;
    Token scan();
    Token scanBraces();
    Token scanBracket() const;
    Token scanWord() const;
    Token token(TokenKind kind, std::size_t length) const {
        return {.kind = kind, .text = text_.substr(at_, length)};
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t furthest_ = 0;
    bool hasSeenTag_ = false; ///< then the text is PGN, in which a semicolon always opens a comment
};

} // namespace adoube

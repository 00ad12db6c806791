#include "pgn/game_finder.h"

#include "notation/typed_move.h"
#include "notation/utf8.h"
#include "pgn/lexer.h"
#include "pgn/tag_pair.h"

#include <algorithm>
#include <vector>

namespace adoube {
namespace {

bool canOpenAGame(const Token& move) {
    // Undecoded letters cannot be judged yet.
    return move.kind == TokenKind::Move &&
           (!utf8::isAscii(move.text) || parseTypedMove(Position(), move.text));
}

/// Whether `token`, which `lexer` has just read, is the "1." of a new score.
bool restartsNumbering(const Token& token, const Lexer& lexer) {
    return (token.text == "1." || token.text == "1" || token.text == "1)") && canOpenAGame(lexer.peek());
}

/// Whether enough moves follow in a row, from `token` on, to be a game rather than a coincidence.
bool beginsRun(Token token, Lexer lexer, int movesWanted) {
    for (int looked = 0; movesWanted > 0 && looked < 16; token = lexer.next(), ++looked) {
        if (token.kind == TokenKind::Move)
            movesWanted -= token.text == "--" ? 0 : 1;
        else if (token.kind != TokenKind::Number && token.kind != TokenKind::Glyph && !token.isComment())
            break;
    }
    return movesWanted == 0;
}

bool beginsBareScore(const Token& token, const Lexer& lexer) {
    if (token.kind == TokenKind::Move)
        return utf8::isAscii(token.text) && canOpenAGame(token);
    if (token.kind != TokenKind::Number)
        return false;
    // A score whose beginning is lost, or whose first move is wrong, must be reported rather than skipped as
    // text.
    return restartsNumbering(token, lexer) ||
           (token.text.ends_with('.') && lexer.peek().kind == TokenKind::Move && beginsRun(token, lexer, 2));
}

/// Follows text that begins like a game to its end, and collects the evidence that it is one.
class Candidate {
public:
    explicit Candidate(std::size_t begin) : span_{begin, begin} {}

    /// Adds a token to the game. Returns false if the token lies beyond the game's end.
    bool take(const Token& token, const Lexer& lexer) {
        if (token.kind == TokenKind::End || (ended_ && !continuesAfterResult(token, lexer)))
            return false;
        if (token.gap == Gap::EmptyLine)
            inProse_ = token.kind == TokenKind::Word;
        switch (token.kind) {
        case TokenKind::Tag:
            if (!takeTag(token))
                return false;
            break;
        case TokenKind::Position:
            if (token.gap != Gap::SameLine && (hasStart_ || moves_ > 0))
                return false;
            hasStart_ = isChess_ = true;
            break;
        case TokenKind::Number:
            if (token.gap != Gap::SameLine && depth_ == 0 && moves_ > 0 && restartsNumbering(token, lexer))
                return false;
            if (!isChess_ && numbersAMove(token) && lexer.peek().kind == TokenKind::Move)
                ++numberedMoves_;
            break;
        case TokenKind::Move:
            ++moves_;
            inProse_ = ended_ = false;
            break;
        case TokenKind::Result:
            ended_ = depth_ == 0;
            inProse_ = false;
            break;
        case TokenKind::Open: ++depth_; break;
        case TokenKind::Close: depth_ = std::max(0, depth_ - 1); break;
        case TokenKind::Word: words_ += inProse_ ? 0 : 1; break;
        default: break;
        }
        // Paragraphs of prose are part of the game only if more of the game follows them.
        if (!inProse_)
            span_.end = lexer.endOf(token);
        return true;
    }

    /// Whether the text is really a game. Other formats have [name "value"] too, and "a4" is also a size of
    /// paper.
    bool isChess() const {
        if (isChess_ || numberedMoves_ >= 2 || (ended_ && words_ == 0))
            return true;
        return numberedMoves_ > 0 || hasTags_ ? moves_ > words_ : moves_ > 1 + 2 * words_;
    }
    GameSpan span() const { return span_; }

private:
    /// Whether the number is a move number. Those in a table have no dots, but they count up.
    bool numbersAMove(const Token& number) const {
        return number.text.ends_with('.') || number.text == std::to_string(numberedMoves_ + 1);
    }

    bool takeTag(const Token& token) {
        if (moves_ > 0 || (hasStart_ && !hasTags_))
            return false;
        const TagPair pair = *leadingTag(token.text);
        if (const auto name = chessTagName(pair.name)) {
            const auto earlier = std::ranges::find(names_, *name);
            if (earlier == names_.end())
                names_.push_back(*name);
            else if (earlier == names_.begin() || token.gap == Gap::EmptyLine)
                return false; // A new game begins here, and the one before had no moves.
            isChess_ = isChess_ || (pair.isQuoted && pair.isClosed) || names_.size() > 2;
            hasStart_ = hasStart_ || *name == "FEN";
        }
        hasTags_ = true;
        inProse_ = false;
        return true;
    }

    /// Whether the token still belongs to the game after its result. A remark on the result does, and so do
    /// moves that continue after a misplaced result.
    static bool continuesAfterResult(const Token& token, const Lexer& lexer) {
        if (token.gap == Gap::EmptyLine)
            return false;
        if (token.kind == TokenKind::Number)
            return token.text.ends_with('.') && !restartsNumbering(token, lexer) &&
                   lexer.peek().kind == TokenKind::Move;
        if (token.kind == TokenKind::Move)
            return token.gap == Gap::SameLine;
        return token.kind == TokenKind::Result || (token.isComment() && token.gap == Gap::SameLine);
    }

    GameSpan span_;
    std::vector<std::string_view> names_;
    int depth_ = 0;
    int moves_ = 0;
    int numberedMoves_ = 0;
    int words_ = 0;
    bool hasTags_ = false;
    bool hasStart_ = false;
    bool isChess_ = false;
    bool inProse_ = false;
    bool ended_ = false;
};

} // namespace

GameSearchResult findGame(std::string_view text, BareScores bareScores) {
    Lexer lexer(text);
    // Comments just before a bare score belong to it. This is where they begin.
    std::size_t introduction = text.size();
    // Moves just before a score on the same line belong to it, even though they cannot open a game, so that
    // they are reported. This is where they begin.
    std::size_t skippedMoves = text.size();
    bool atLineStart = true;
    for (Token token = lexer.next(); token.kind != TokenKind::End;) {
        atLineStart = atLineStart || token.gap != Gap::SameLine || lexer.startOf(token) == 0;
        if (token.gap != Gap::SameLine || token.kind != TokenKind::Move)
            skippedMoves = text.size();
        if (token.kind == TokenKind::Move)
            skippedMoves = std::min(skippedMoves, lexer.startOf(token));
        const bool mayBeBare =
            atLineStart || (bareScores == BareScores::Anywhere && beginsRun(token, lexer, 3));
        const bool isBare = mayBeBare && beginsBareScore(token, lexer);
        if (isBare || token.kind == TokenKind::Tag ||
            (token.kind == TokenKind::Position && (atLineStart || bareScores == BareScores::Anywhere))) {
            Candidate candidate(isBare ? std::min({introduction, skippedMoves, lexer.startOf(token)})
                                       : lexer.startOf(token));
            while (candidate.take(token, lexer))
                token = lexer.next();
            if (candidate.isChess())
                return {candidate.span(), lexer.isNearEnd()};
            introduction = skippedMoves = text.size();
            atLineStart = false;
            continue;
        }
        if (token.kind != TokenKind::Comment || !token.text.starts_with('{')) {
            introduction = text.size();
            atLineStart = token.text == "FEN:" || token.text == "FEN";
        } else {
            introduction = std::min(introduction, lexer.startOf(token));
        }
        token = lexer.next();
    }
    return {std::nullopt, true};
}

} // namespace adoube

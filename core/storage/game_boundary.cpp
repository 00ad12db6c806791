#include "storage/game_boundary.h"

#include "notation/ascii.h"
#include "pgn/game_finder.h"
#include "pgn/lexer.h"
#include "pgn/scanning.h"

#include <algorithm>

namespace adoube {
namespace {

/// Where the game lies in a section that is read alone.
GameSpan gameSpanIn(std::string_view section) {
    if (const auto span = findGame(section).game)
        return *span;
    return findGame(section, BareScores::Anywhere).game.value_or(GameSpan{0, section.size()});
}

/// A quick test that passes nearly all real games, so that a large export is not cut into games twice.
bool areExportFormat(std::string_view first, std::string_view second) {
    constexpr std::string_view firstTag = "[Event \"";
    const std::string_view text = ascii::trimmed(first);
    const std::size_t lastBrace = text.find_last_of("{}");
    return first.starts_with(firstTag) && second.starts_with(firstTag) &&
           (lastBrace == std::string_view::npos || text[lastBrace] == '}') &&
           std::ranges::any_of(std::array{"1-0", "0-1", "1/2-1/2", "*"},
                               [text](const char* marker) { return text.ends_with(marker); });
}

/// Whether the reader finds each game just where it is in its own section.
bool areReadApart(const std::string& first, const std::string& second) {
    const std::string both = first + second;
    const auto finds = [&both](std::size_t from, std::size_t begin, std::size_t end) {
        const auto found = findGame(std::string_view(both).substr(from)).game;
        return found && from + found->begin == begin && from + found->end == end;
    };
    const GameSpan one = gameSpanIn(first);
    const GameSpan other = gameSpanIn(second);
    return finds(0, one.begin, one.end) &&
           finds(one.end, first.size() + other.begin, first.size() + other.end);
}

/// Closes the comment and the variations that are open at the game's end, and adds a result marker.
void addEnding(std::string& section, std::string_view lineEnd) {
    const auto [begin, end] = gameSpanIn(section);
    Lexer lexer(std::string_view(section).substr(begin, end - begin));
    std::size_t depth = 0;
    bool hasEnded = false;
    bool isInComment = false;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        depth += token.kind == TokenKind::Open ? 1 : 0;
        depth -= token.kind == TokenKind::Close && depth > 0 ? 1 : 0;
        hasEnded = token.kind == TokenKind::Result ? depth == 0 : hasEnded && token.kind != TokenKind::Move;
        isInComment = token.kind == TokenKind::UnclosedComment;
    }
    std::string ending = isInComment ? "}" : "";
    // The marker has a line of its own, since the game may end in a comment that runs to the end of its line.
    if (!hasEnded)
        ending += std::string(lineEnd) + std::string(depth, ')') + (depth > 0 ? " *" : "*");
    section.insert(end, ending);
}

/// A tag at the start of a line begins a game whatever comes before it.
void addFirstTag(std::string& section, std::string_view lineEnd) {
    const std::size_t begin = gameSpanIn(section).begin;
    if (Lexer(std::string_view(section).substr(begin)).next().kind == TokenKind::Tag)
        return;
    const std::string lineBreak(begin > 0 && !isLineEndByte(section[begin - 1]) ? lineEnd : "");
    section.insert(begin, lineBreak + "[Event \"?\"]" + std::string(lineEnd) + std::string(lineEnd));
}

} // namespace

void separateGames(std::string& first, std::string& second, std::string_view lineEnd) {
    if (first.empty())
        return;
    first += missingGap(first, lineEnd);
    if (areExportFormat(first, second) || areReadApart(first, second))
        return;
    // A game without tags that begins in the middle of a line is found only if it is alone in its file.
    for (std::string* section : {&first, &second}) {
        if (!findGame(*section).game)
            addFirstTag(*section, lineEnd);
    }
    if (!areReadApart(first, second))
        addEnding(first, lineEnd);
    if (!areReadApart(first, second))
        addFirstTag(second, lineEnd);
}

std::string missingGap(std::string_view text, std::string_view lineEnd) {
    int lineEnds = text.empty() ? 2 : 0;
    for (std::size_t i = text.size(); i > 0 && lineEnds < 2 && isLineEndByte(text[i - 1]); --i)
        lineEnds += endsLine(text, i - 1) ? 1 : 0;
    std::string gap;
    for (; lineEnds < 2; ++lineEnds)
        gap += lineEnd;
    return gap;
}

} // namespace adoube

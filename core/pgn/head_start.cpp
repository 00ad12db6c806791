#include "pgn/head_start.h"

#include "game/odds.h"
#include "notation/fen.h"
#include "pgn/movetext.h"
#include "pgn/movetext_writer.h"
#include "pgn/start_tags.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view startTag = "AdoubeStart";
constexpr std::string_view freeMovesTag = "AdoubeFreeMoves";

/// Escapes line ends, since a tag has only one line but a ';' comment needs its line end. "~n" stands for a
/// line end, and "~~" for '~'.
std::string escapeLineEnds(std::string_view movetext) {
    std::string value;
    for (const char byte : movetext) {
        if (byte == '\n' || byte == '~')
            value += '~';
        value += byte == '\n' ? 'n' : byte;
    }
    return value;
}

std::string unescapeLineEnds(std::string_view value) {
    std::string movetext;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value[i] == '~' && i + 1 < value.size())
            movetext += value[++i] == 'n' ? '\n' : value[i];
        else
            movetext += value[i];
    }
    return movetext;
}

} // namespace

NodeId endOfHeadStart(const Game& game) {
    const auto odds = recogniseOdds(game);
    if (!odds)
        return NodeId::Root;
    NodeId end = NodeId::Root;
    bool hasPass = false;
    for (auto id = game.next(end); id; id = game.next(end)) {
        if (game.move(*id).isPass() != (game.position(end).turn() == odds->giver))
            break;
        hasPass = hasPass || game.move(*id).isPass();
        end = *id;
    }
    return hasPass ? end : NodeId::Root;
}

void storeHeadStart(Tags& tags, const Game& game, NodeId end) {
    LineWrapper moves(std::string::npos);
    writeMoves(moves, game, NodeId::Root, end);
    setOwnTag(tags, startTag, tags.contains("FEN") ? std::string(tags.value("FEN")) : toFen(game.start()));
    setOwnTag(tags, freeMovesTag, escapeLineEnds(std::move(moves).text()));
    writeStartTags(tags, game.position(end), game.variant());
}

std::optional<Game> restoreHeadStart(const Game& stated) {
    const Tags& tags = stated.tags();
    if (!tags.contains(startTag))
        return std::nullopt;
    const auto start = parseStart(tags.value(startTag), tags);
    if (!start)
        return std::nullopt;
    const std::string text = unescapeLineEnds(tags.value(freeMovesTag));
    std::vector<Token> tokens;
    Lexer lexer(text);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next())
        tokens.push_back(token);
    Movetext read = buildMovetext(Game(*start), tokens, {}, {});
    Game& game = read.game;
    if (!read.problems.empty() || toFen(game.position(game.endOfLine())) != toFen(stated.start()))
        return std::nullopt;

    game.tags() = tags;
    game.tags().set("FEN", tags.value(startTag));
    game.tags().remove(startTag);
    game.tags().remove(freeMovesTag);
    if (std::ranges::count_if(game.tags(), [](const Tag& tag) { return tag.name.starts_with("Adoube"); }) ==
        1)
        game.tags().remove("AdoubeFormat");
    return std::move(game);
}

} // namespace adoube

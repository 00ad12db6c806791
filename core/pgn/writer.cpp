#include "pgn/writer.h"

#include "pgn/comment_text.h"
#include "pgn/head_start.h"
#include "pgn/movetext_writer.h"
#include "pgn/start_tags.h"
#include "pgn/tag_pair.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::size_t exportWidth = 79;

std::string writeTags(Tags tags) {
    std::string text;
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black", "Result"}) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        text +=
            writeTag({std::string(name), std::string(tags.value(name).empty() ? unknown : tags.value(name))});
        tags.remove(name);
    }
    std::vector<Tag> others(tags.begin(), tags.end());
    std::ranges::sort(others, {}, &Tag::name);
    for (const Tag& tag : others)
        text += writeTag(tag);
    return text;
}

} // namespace

std::string writeGame(const Game& game) {
    Tags tags = game.tags();
    const std::string_view marker = resultMarker(game.result());
    // The Result tag has to equal the marker, so another value, such as a forfeit's "+/-", is kept in a tag
    // of its own.
    if (const std::string_view stated = game.tags().value("Result");
        stated != marker && !stated.empty() && stated != "?")
        setOwnTag(tags, "AdoubeResult", stated);
    tags.set("Result", marker);
    writeStartTags(tags, game.start(), game.variant());
    const NodeId from = endOfHeadStart(game);
    if (from != NodeId::Root)
        storeHeadStart(tags, game, from);

    LineWrapper moves(exportWidth);
    const Notes& opening = game.notes(NodeId::Root);
    moves.addComment(tidiedComment(opening.before + '\n' + opening.after, Paragraphs::AtLineEnds));
    writeMoves(moves, game, from, game.endOfLine());
    moves.addWord(marker);
    return writeTags(std::move(tags)) + '\n' + std::move(moves).text() + "\n\n";
}

} // namespace adoube

#include "pgn/movetext_writer.h"

#include "notation/san.h"
#include "pgn/comment_text.h"

namespace adoube {
namespace {

/// What stands just before a move. It decides whether Black's move needs a number, and whether a comment
/// before the move needs [%before].
enum class Preceding : std::uint8_t { Move, Annotation, Bracket };

/// Writes one move with its notes, and returns what then precedes the next move.
Preceding writeMove(LineWrapper& out, const Game& game, NodeId id, Preceding preceding) {
    const Notes& notes = game.notes(id);
    if (const std::string before = tidiedComment(notes.before, Paragraphs::AtLineEnds); !before.empty()) {
        out.addComment(preceding == Preceding::Bracket ? before : std::string(beforeCommand) + ' ' + before);
        preceding = Preceding::Annotation;
    }
    const Position& position = game.position(game.parent(id));
    std::string text;
    if (position.turn() == Color::White)
        text = std::to_string(position.moveNumber()) + ". ";
    else if (preceding != Preceding::Move)
        text = std::to_string(position.moveNumber()) + "... ";
    out.addWord(text + toSan(position, game.move(id)));
    for (const Nag nag : notes.nags)
        out.addWord('$' + std::to_string(indexOf(nag)));
    out.addComment(tidiedComment(notes.after, Paragraphs::AtLineEnds));
    return notes.nags.empty() && notes.after.empty() ? Preceding::Move : Preceding::Annotation;
}

/// A line that is being written: the children of `node` come next, from number `child` on.
struct LineInProgress {
    NodeId node = NodeId::Root;
    std::size_t child = 0;
};

} // namespace

void writeMoves(LineWrapper& out, const Game& game, NodeId from, NodeId to) {
    std::vector<LineInProgress> lines{{from}};
    Preceding preceding = Preceding::Annotation;
    while (lines.front().node != to) {
        const auto children = game.children(lines.back().node);
        const std::size_t child = lines.back().child++;
        if (children.empty()) {
            lines.pop_back();
            out.closeVariation();
            preceding = Preceding::Bracket;
        } else if (child == children.size()) {
            lines.back() = {children.front()};
        } else if (child == 0) {
            preceding = writeMove(out, game, children.front(), preceding);
        } else {
            out.openVariation();
            preceding = writeMove(out, game, children[child], Preceding::Bracket);
            lines.push_back({children[child]});
        }
    }
}

} // namespace adoube

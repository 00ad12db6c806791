#include "game/tree_edits.h"

#include "rules/legal_moves.h"

#include <algorithm>
#include <utility>

namespace adoube {
namespace {

/// The move that a scoresheet's entry for `move` would mean in another position: the same piece to the same
/// square, or else the only piece of its kind that can go there.
std::optional<Move> counterpartOf(const Position& original, Move move, const Position& position) {
    if (move.isPass())
        return position.inCheck() ? std::nullopt : std::optional(move);
    std::vector<Move> alike;
    for (const Move candidate : legalMoves(position)) {
        if (candidate.to() == move.to() && candidate.promotion() == move.promotion() &&
            candidate.isCastling() == move.isCastling() &&
            position.board().roleAt(candidate.from()) == original.board().roleAt(move.from()))
            alike.push_back(candidate);
    }
    if (const auto same = std::ranges::find(alike, move.from(), &Move::from); same != alike.end())
        return *same;
    return alike.size() == 1 && original.board().roleAt(move.from()) != Role::Pawn
               ? std::optional(alike.front())
               : std::nullopt;
}

void addNotes(Notes& notes, const Notes& other) {
    addComment(notes.before, other.before);
    addComment(notes.after, other.after);
    for (const Nag nag : other.nags) {
        if (std::ranges::count(notes.nags, nag) == 0)
            notes.nags.push_back(nag);
    }
}

NodeId childFor(Game& game, NodeId parent, Move move) {
    const auto known = game.childWith(parent, move);
    return known ? *known : game.add(parent, move);
}

/// Takes the move at `id` out of the tree, and puts these moves in its place.
NodeId putInPlaceOf(Game& game, NodeId id, std::initializer_list<Move> moves) {
    const std::size_t place = game.placeAmongSiblings(id);
    NodeId last = game.parent(id);
    game.remove(id);
    for (bool isFirst = true; const Move move : moves) {
        last = childFor(game, last, move);
        game.reorder(last,
                     std::exchange(isFirst, false) ? std::min(place, game.placeAmongSiblings(last)) : 0);
    }
    return last;
}

/// Makes the old line the one that goes on from `to`, ahead of any variation that was there already.
std::size_t continueWith(const Game& old, NodeId from, Game& game, NodeId to) {
    const std::size_t dropped = copyMoves(old, from, game, to);
    for (; old.next(from); from = *old.next(from)) {
        const auto move = counterpartOf(old.position(from), old.move(*old.next(from)), game.position(to));
        if (!move)
            break;
        to = *game.childWith(to, *move);
        game.reorder(to, 0);
    }
    return dropped;
}

} // namespace

void addComment(std::string& comment, const std::string& other) {
    if (other.find(comment) != std::string::npos)
        comment = other;
    else if (comment.find(other) == std::string::npos)
        comment += '\n' + other;
}

std::size_t copyMoves(const Game& source, NodeId from, Game& target, NodeId to) {
    struct Step {
        NodeId from;
        NodeId to;
        bool isOwnLine;
    };
    std::size_t dropped = 0;
    for (std::vector<Step> left{{from, to, true}}; !left.empty();) {
        const Step step = left.back();
        left.pop_back();
        for (const NodeId child : source.children(step.from)) {
            const bool isOwnLine = step.isOwnLine && child == source.next(step.from);
            if (const auto move =
                    counterpartOf(source.position(step.from), source.move(child), target.position(step.to))) {
                left.push_back({child, childFor(target, step.to, *move), isOwnLine});
                addNotes(target.notes(left.back().to), source.notes(child));
            } else if (isOwnLine) {
                dropped = source.pathTo(source.endOfLine(child)).size() - source.pathTo(step.from).size();
            }
        }
    }
    return dropped;
}

Correction replaceMove(Game& game, NodeId id, Move move) {
    const Game old = game;
    const NodeId last = putInPlaceOf(game, id, {move});
    addNotes(game.notes(last), old.notes(id));
    return {last, continueWith(old, id, game, last)};
}

Correction insertMoves(Game& game, NodeId id, Move first, Move second) {
    // The other alternatives stay where they are, so only this one is copied.
    Game old = game;
    const NodeId parent = old.parent(id);
    for (const NodeId sibling : game.children(parent)) {
        if (sibling != id)
            old.remove(sibling);
    }
    const NodeId last = putInPlaceOf(game, id, {first, second});
    return {last, continueWith(old, parent, game, last)};
}

void stripComments(Game& game) {
    for (const NodeId id : game.allNodes())
        game.notes(id) = {};
}

void stripVariations(Game& game) {
    for (NodeId id = NodeId::Root; game.next(id); id = *game.next(id)) {
        while (game.children(id).size() > 1)
            game.remove(game.children(id).back());
    }
}

} // namespace adoube

#pragma once

#include "game/tags.h"
#include "rules/outcome.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace adoube {

/// Names a move in a game's tree. An id keeps its meaning through every edit, and in every copy of the game.
enum class NodeId : std::uint32_t { Root }; // NOLINT(performance-enum-size): the other ids have no names

/// A numeric annotation glyph, as PGN numbers them.
enum class Nag : std::uint8_t { Good = 1, Mistake, Brilliant, Blunder, Interesting, Dubious };

/// Comments are UTF-8 with single spaces; '\n' parts paragraphs. They hold their [%commands] as text.
struct Notes {
    std::string before;
    std::string after;
    std::vector<Nag> nags;

    bool operator==(const Notes&) const = default;
};

/// Tags and a tree of moves. The root has no move: it holds the start and the comment that opens the game.
/// A node's first child continues its line, and the others are variations.
class Game {
public:
    explicit Game(const Position& start = Position());

    const Tags& tags() const { return tags_; }
    Tags& tags() { return tags_; }
    /// The result lives in the Result tag.
    Result result() const;
    void setResult(Result result);
    /// Chess960 if the Variant tag says so or the castling rights need it.
    Variant variant() const;

    const Position& start() const { return position(NodeId::Root); }
    /// The position after the node's move.
    const Position& position(NodeId id) const { return node(id).position; }
    Move move(NodeId id) const { return node(id).move; }
    const Notes& notes(NodeId id) const { return node(id).notes; }
    Notes& notes(NodeId id) { return node(id).notes; }

    /// Whether the id is of a node that has not been removed.
    bool contains(NodeId id) const;
    /// The root is its own parent.
    NodeId parent(NodeId id) const { return node(id).parent; }
    std::span<const NodeId> children(NodeId id) const { return node(id).children; }
    std::optional<NodeId> next(NodeId id) const;
    std::optional<NodeId> childWith(NodeId id, Move move) const;
    NodeId endOfLine(NodeId id = NodeId::Root) const;
    /// The nodes from the first move down to `id`.
    std::vector<NodeId> pathTo(NodeId id) const;
    std::vector<NodeId> mainLine() const { return pathTo(endOfLine()); }
    /// The first move of the innermost variation that holds `id`; none on the main line.
    std::optional<NodeId> variationStart(NodeId id) const;
    History history(NodeId id) const;

    /// Adds a last child. The move must be legal there, or a pass while not in check.
    NodeId add(NodeId parent, Move move);
    /// Removes a move and all that follows it.
    void remove(NodeId id);
    /// Moves a node to another place among its siblings; place 0 continues the line.
    void reorder(NodeId id, std::size_t place);
    std::size_t placeAmongSiblings(NodeId id) const;
    void makeMainLine(NodeId id);

    /// Whether the trees have the same start, moves and notes, whatever their ids and tags.
    bool sameTree(const Game& other) const;

private:
    struct Node {
        NodeId parent = NodeId::Root;
        Move move;
        Position position;
        std::vector<NodeId> children;
        Notes notes;
    };

    const Node& node(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
    Node& node(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }

    Tags tags_;
    std::vector<Node> nodes_;
};

/// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view resultMarker(Result result);
std::optional<Result> resultMarkedBy(std::string_view marker);

/// Whether a Variant tag's value is one of the names for Chess960.
bool namesChess960(std::string_view variantTag);

} // namespace adoube

#pragma once

#include "document/document.h"
#include "game/shape.h"

/// What a reader can do to a document. Each acts at the cursor and is one step of undo.
namespace adoube::edits {

/// Follows the move if it is there already, and else adds it.
void playMove(Document& document, Move move);
/// Likewise a whole line, to its end.
void addLine(Document& document, std::span<const Move> moves);
void deleteFromHere(Document& document);
void deleteVariation(Document& document);
/// Swaps the variation that holds the cursor with the one above it, which may be the line that it leaves.
void promoteVariation(Document& document);
void demoteVariation(Document& document);
void makeMainLine(Document& document);
/// The nearest move, at or before the cursor, that has a later alternative.
std::optional<NodeId> demotableMove(const Document& document);

void setCommentBefore(Document& document, std::string_view prose);
void setCommentAfter(Document& document, std::string_view prose);
/// A move has one verdict on itself and one on the position, so a new one replaces its like.
void toggleGlyph(Document& document, Nag nag);
void drawShapes(Document& document, const std::vector<Shape>& shapes);
void setTags(Document& document, const Tags& tags);

/// After the present game.
void addGame(Document& document, const Game& game);
/// A file keeps at least one game.
void deleteGame(Document& document);
/// They must be in order. A file keeps at least one game.
void deleteGames(Document& document, std::span<const std::size_t> games);
void moveGame(Document& document, std::size_t newIndex);

} // namespace adoube::edits

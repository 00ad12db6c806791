#include "drawing/scenes.h"

#include "game/laws.h"
#include "game/odds.h"
#include "pgn/comment_commands.h"
#include "pgn/glyphs.h"
#include "pgn/start_tags.h"

namespace adoube {
namespace {

/// Names all the pieces, and the pawns of the a-file.
std::vector<SquareLabel> pieceLabelsOf(const Board& board) {
    std::vector<SquareLabel> labels;
    for (const Square square : board.occupied() & (~board.pieces(Role::Pawn) | Bitboard(File::A)))
        labels.push_back({square, nameOf(board.roleAt(square), board.ruleset())});
    return labels;
}

} // namespace

BoardScene sceneOf(const Board& board) {
    return {.pieces = boardPiecesOf(board),
            .pattern = board.isShatranj() ? SquarePattern::Plain : SquarePattern::Chequered};
}

BoardScene sceneOf(const Game& game, NodeId id) {
    const auto diagram = diagramOf(game.tags());
    const Position& position = game.position(id);
    BoardScene scene = sceneOf(diagram ? diagram->board : position.board());
    scene.shapes = shapesOf(game.notes(id).after);
    if (diagram)
        return scene;
    if (id == NodeId::Root && game.tags().contains("AdoubeLabels"))
        scene.labels = pieceLabelsOf(position.board());
    if (const Move last = game.move(game.move(id).isPass() ? game.parent(id) : id); !last.isPass())
        scene.lastMove = Bitboard(last.from()) | last.landing();
    if (position.inCheck())
        scene.check = position.king(position.turn());
    if (const auto condition = houseRulesAt(game, id).condition)
        (condition->isCapped() ? scene.capped : scene.target) = condition->mark;
    return scene;
}

BoardScene startSceneOf(const Game& game) {
    BoardScene scene = sceneOf(game, NodeId::Root);
    if (!agreedOdds(game))
        return scene;
    const BoardPieces standard = boardPiecesOf(Board::standard());
    scene.lastMove = standard.occupied() & ~game.start().board().occupied();
    for (const Square square : scene.lastMove) {
        const Piece piece = *Board::standard().pieceAt(square);
        // A square is also empty if the odds have only advanced its pawn.
        if (game.start().board().pieces(piece.color, piece.role).count() <
            Board::standard().pieces(piece.color, piece.role).count())
            scene.removed.set(square, *standard.pieceAt(square));
    }
    return scene;
}

std::optional<Badge> badgeOf(const Game& game, NodeId id) {
    // The colours are in the order of the glyphs, from Nag::Good to Nag::Dubious.
    constexpr std::array<QRgb, 6> colors{0x3b8a3f, 0xcf7412, 0x12857c, 0xc4352b, 0x8d4fb0, 0x2f7cc0};
    if (game.move(id).isPass())
        return std::nullopt;
    for (const Nag nag : game.notes(id).nags) {
        if (nag >= Nag::Good && nag <= Nag::Dubious)
            return Badge{game.move(id).landing(), QString::fromStdString(glyphOf(nag)),
                         colors[static_cast<std::size_t>(nag) - 1]};
    }
    return std::nullopt;
}

} // namespace adoube

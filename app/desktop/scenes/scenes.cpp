#include "scenes/scenes.h"

#include "game/laws.h"
#include "game/odds.h"
#include "pgn/comment_commands.h"
#include "pgn/glyphs.h"
#include "pgn/start_tags.h"

namespace adoube {
namespace {

/// In shatranj there is nothing to choose, so the board treats a promotion as any other move.
Bitboard pawnsAboutToPromote(const Board& board, Color color) {
    return board.isShatranj()
               ? Bitboard()
               : board.pieces(color, Role::Pawn) & Bitboard(relativeRank(color, Rank::Seventh));
}

/// Names the pieces of both back ranks, and one pawn of each side.
std::vector<SquareLabel> pieceLabelsOf(const Board& board) {
    std::vector<SquareLabel> labels;
    for (const Square square : board.occupied() & (backRanks | Bitboard(File::A)))
        labels.push_back({square, nameOf(board.roleAt(square), board.ruleset())});
    return labels;
}

/// Adds a move's destinations. Castling may be entered on the rook's square, unless the king could also leap
/// there, or on the square where the king lands, if that is more than one step away.
void addDestinations(MoveOptions& options, const Position& position, Move move) {
    if (!move.isCastling() || !position.rooklessCastlingCorners().contains(move.to()))
        options.destinations[move.from()] |= move.to();
    if (between(move.from(), move.landing()).any())
        options.destinations[move.from()] |= move.landing();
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
    if (agreedOdds(game))
        scene.lastMove = Board::standard().occupied() & ~game.start().board().occupied();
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

MoveOptions optionsFor(const Position& position, const MoveList& moves) {
    MoveOptions options{.promotingPawns = pawnsAboutToPromote(position.board(), position.turn()),
                        .promotionKinds = chessPromotionKinds()};
    for (const Move move : moves)
        addDestinations(options, position, move);
    if (std::ranges::count(moves, Role::Queen, &Move::promotion) > 0)
        options.autoPromotion = pieceKindOf(Role::Queen);
    return options;
}

MoveOptions premoveOptions(const Position& position) {
    const Color waiting = opposite(position.turn());
    const Board& board = position.board();
    MoveOptions options{.promotingPawns = pawnsAboutToPromote(board, waiting),
                        .promotionKinds = chessPromotionKinds(),
                        .autoPromotion = pieceKindOf(Role::Queen)};
    for (const Square from : board.pieces(waiting))
        options.destinations[from] = board.attacksOf({waiting, board.roleAt(from)}, from, {});
    for (const Square from : board.pieces(waiting, Role::Pawn)) {
        options.destinations[from] |= offset(from, forward(waiting));
        if (rankOf(from) == relativeRank(waiting, Rank::Second) && !board.isShatranj())
            options.destinations[from] |= offset(from, 2 * forward(waiting));
    }
    for (const Square rook : position.castlingRooks() & homeRank(waiting))
        addDestinations(options, position, Move(position.king(waiting), rook, MoveKind::Castling));
    return options;
}

} // namespace adoube

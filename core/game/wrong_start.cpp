#include "game/wrong_start.h"

#include "game/odds.h"

namespace adoube {
namespace {

/// Whether the pawns are at home with the usual pieces behind them, in any order.
bool hasFullStartingSet(const Board& board) {
    const Board usual = Board::standard();
    for (const Color color : allColors) {
        for (const Role role : allRoles) {
            if (board.pieces(color, role).count() != usual.pieces(color, role).count() ||
                board.pieces(color) != usual.pieces(color))
                return false;
        }
    }
    return board.pieces(Role::Pawn) == usual.pieces(Role::Pawn);
}

Game withStart(const Game& game, const Position& start) {
    Game fresh(start);
    fresh.tags() = game.tags();
    return fresh;
}

} // namespace

std::optional<Game> withCorrectStart(const Game& game) {
    if (game.variant() != Variant::Standard || !hasFullStartingSet(game.start().board()))
        return std::nullopt;
    const auto odds = agreedOdds(game);
    const Position meant = odds ? startOf(*odds) : Position();
    return meant.board() == game.start().board() ? std::nullopt : std::optional(withStart(game, meant));
}

bool canStillCorrectStart(const Game& game) {
    return game.mainLine().size() < 8;
}

std::optional<Game> withWrongStart(const Game& game, std::mt19937& random) {
    using enum Square;
    const auto odds = agreedOdds(game);
    Setup setup = Setup::standard();
    setup.turn = game.start().turn();
    if (odds) {
        const bool canBeForgotten = odds->headStart <= 1 && game.start().board() != setup.board &&
                                    game.start().rooklessCastlingCorners().empty();
        return canBeForgotten ? std::optional(withStart(game, *Position::from(setup))) : std::nullopt;
    }
    if (game.start() != Position())
        return std::nullopt;
    constexpr std::array swaps{std::pair{D1, E1}, std::pair{B1, C1}, std::pair{F1, G1}};
    const Color side = allColors[random() % 2];
    const auto [first, second] = swaps[random() % swaps.size()];
    const auto moved = setup.board.pieceAt(relativeSquare(side, first));
    setup.board.set(relativeSquare(side, first), setup.board.pieceAt(relativeSquare(side, second)));
    setup.board.set(relativeSquare(side, second), moved);
    if (second == E1)
        setup.castlingRooks &= ~homeRank(side);
    return withStart(game, *Position::from(setup));
}

Bitboard queensOffTheirColour(const Board& board) {
    const Bitboard besideKings = board.pieces(Role::King).shifted(1) & Bitboard(File::E);
    return hasFullStartingSet(board) ? board.pieces(Role::Queen) & besideKings : Bitboard();
}

} // namespace adoube

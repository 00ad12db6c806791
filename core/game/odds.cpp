#include "game/odds.h"

#include "notation/ascii.h"

namespace adoube {
namespace {

constexpr std::string_view oddsTag = "AdoubeOdds";

/// What one kind of odds consists of. The squares are given for White, and are mirrored for Black.
struct OddsDefinition {
    std::string_view name;
    int headStart = 0;
    Bitboard given;    ///< The pieces that the giver removes.
    Bitboard returned; ///< The pieces that the receiver removes in return.
};

constexpr EnumArray<OddsKind, OddsDefinition, allStandardOdds.size() + 1> oddsDefinitions = [] {
    using enum Square;
    return EnumArray<OddsKind, OddsDefinition, allStandardOdds.size() + 1>{{{
        {"draw"},
        {"move", 1},
        {"two-moves", 2},
        {"pawn-and-move", 1, F2},
        {"pawn-and-two", 2, F2},
        {"pawn-and-three", 3, F2},
        {"exchange", 0, A1, B1},
        {"knight", 0, B1},
        {"kings-knight", 0, G1},
        {"bishop", 0, C1},
        {"queen-for-rook", 0, D1, A1},
        {"rook", 0, A1},
        {"queen-for-knight", 0, D1, B1},
        {"rook-and-pawn", 0, Bitboard(A1) | F2},
        {"two-knights", 0, Bitboard(B1) | G1},
        {"rook-and-knight", 0, Bitboard(A1) | B1},
        {"queen", 0, D1},
        {"two-rooks", 0, Bitboard(A1) | H1},
        {"custom"},
    }}};
}();

Board boardOf(OddsKind kind, Color giver) {
    const Color receiver = opposite(giver);
    Board board = Board::standard();
    for (const Square square : oddsDefinitions[kind].given)
        board.set(relativeSquare(giver, square), std::nullopt);
    for (const Square square : oddsDefinitions[kind].returned)
        board.set(relativeSquare(receiver, square), std::nullopt);
    if (kind == OddsKind::Exchange) {
        board.set(relativeSquare(receiver, Square::A1), std::nullopt);
        board.set(relativeSquare(receiver, Square::B1), Piece{receiver, Role::Rook});
    }
    return board;
}

/// Moves the giver's a-pawn back to its home square. Some givers of a rook began with that pawn advanced one
/// square, since nothing guards it.
Board withRookPawnAtHome(Board board, Color giver) {
    const Square home = relativeSquare(giver, Square::A2);
    const Square advanced = relativeSquare(giver, Square::A3);
    const Piece pawn{giver, Role::Pawn};
    if (board.pieceAt(advanced) == pawn && !board.pieceAt(home) &&
        !board.pieceAt(relativeSquare(giver, Square::A1))) {
        board.remove(advanced, pawn);
        board.add(home, pawn);
    }
    return board;
}

/// How many of the receiver's pieces have left their squares in `odds`. None if `board` differs from it in
/// any other way, or by more than a head start allows.
std::optional<int> movesAlreadyMade(const Board& board, const Board& odds, Color giver) {
    const Color receiver = opposite(giver);
    int moved = 0;
    for (const Role role : allRoles) {
        if (board.pieces(giver, role) != odds.pieces(giver, role) ||
            board.pieces(receiver, role).count() != odds.pieces(receiver, role).count())
            return std::nullopt;
        moved += (board.pieces(receiver, role) & ~odds.pieces(receiver, role)).count();
    }
    if (moved > 3 || (board.pieces(receiver) & ~ownHalf(receiver)).any())
        return std::nullopt;
    return moved;
}

/// The number of the receiver's moves in the main line before the giver's first move that is not a pass.
int leadingMoveCount(const Game& game, Color receiver) {
    int moves = 0;
    for (auto id = game.next(NodeId::Root); id; id = game.next(*id)) {
        if (game.position(game.parent(*id)).turn() == receiver)
            continue;
        if (!game.move(*id).isPass())
            break;
        ++moves;
    }
    return moves + (game.start().turn() == receiver ? 1 : 0);
}

/// The kind of odds that matches the game's pieces and head start, or else the first kind that matches its
/// pieces.
std::optional<Odds> oddsGivenBy(Color giver, const Game& game) {
    const Board board = withRookPawnAtHome(game.start().board(), giver);
    const int run = leadingMoveCount(game, opposite(giver));
    std::optional<Odds> found;
    for (const OddsKind kind : allStandardOdds) {
        const auto moved =
            kind == OddsKind::Draw ? std::nullopt : movesAlreadyMade(board, boardOf(kind, giver), giver);
        if (!moved)
            continue;
        const int headStart = *moved + run;
        // With all pieces on the board, a head start of one move is odds only if Black moves first from the
        // standard board.
        const bool isEvenGame = oddsDefinitions[kind].given.empty() &&
                                (headStart == 0 || (headStart == 1 && (giver == Color::Black || *moved > 0)));
        if (!isEvenGame && (!found || headStart >= oddsDefinitions[kind].headStart))
            found = Odds{kind, giver, headStart};
    }
    return found;
}

} // namespace

Odds oddsOf(OddsKind kind, std::optional<Color> giver) {
    const int headStart = oddsDefinitions[kind].headStart;
    return {kind, giver.value_or(headStart > 0 ? Color::Black : Color::White), headStart};
}

Odds customOdds(Color giver, Bitboard pieces) {
    const Board full = Board::standard();
    return {OddsKind::Custom, giver, 0, pieces & full.occupied() & ~full.pieces(Role::King)};
}

std::string_view oddsName(OddsKind kind) {
    return oddsDefinitions[kind].name;
}

std::optional<OddsKind> parseOddsName(std::string_view name) {
    for (const OddsKind kind : allStandardOdds) {
        if (oddsName(kind) == name)
            return kind;
    }
    return std::nullopt;
}

Position startOf(const Odds& odds) {
    Board board = boardOf(odds.kind, odds.giver);
    for (const Square square : odds.chosenPieces)
        board.set(square, std::nullopt);
    Setup setup = Setup::opening(board);
    setup.castlingRooks &= Bitboard(File::A) | Bitboard(File::H);
    if (odds.kind != OddsKind::Custom)
        setup.turn = odds.headStart > 0 ? odds.receiver() : odds.giver;
    return *Position::from(setup);
}

Game gameAt(const Odds& odds) {
    Game game(startOf(odds));
    std::string value = std::string(oddsName(odds.kind)) + ' ' + std::string(storedName(odds.giver));
    if (odds.chosenPieces.any())
        value += ' ' + namesOf(odds.chosenPieces);
    setOwnTag(game.tags(), oddsTag, value);
    return game;
}

std::optional<Odds> agreedOdds(const Game& game) {
    const auto words = ascii::words(game.tags().value(oddsTag));
    if (words.size() < 2)
        return std::nullopt;
    const Color giver = words[1] == storedName(Color::White) ? Color::White : Color::Black;
    if (words[0] == oddsName(OddsKind::Custom))
        return customOdds(giver, squaresNamed(game.tags().value(oddsTag)));
    const auto kind = parseOddsName(words[0]);
    return kind ? std::optional(oddsOf(*kind, giver)) : std::nullopt;
}

std::optional<Odds> recogniseOdds(const Game& game) {
    if (game.start().isShatranj())
        return std::nullopt;
    if (const auto agreed = agreedOdds(game);
        agreed &&
        startOf(*agreed).withRooklessCastling(game.start().rooklessCastlingCorners()) == game.start())
        return agreed;
    // Most games have no odds, so this avoids comparing them with every kind.
    if (game.start() == Position() && leadingMoveCount(game, Color::White) == 1)
        return std::nullopt;
    const auto byWhite = oddsGivenBy(Color::White, game);
    return byWhite ? byWhite : oddsGivenBy(Color::Black, game);
}

} // namespace adoube

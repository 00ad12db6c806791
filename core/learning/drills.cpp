#include "learning/drills.h"

#include "rules/attacks.h"

namespace adoube {
namespace {

constexpr auto drillTag = "AdoubeDrill";

Square randomSquareOf(Bitboard squares, std::mt19937& random) {
    for (auto skipped = random() % static_cast<unsigned>(squares.count()); skipped > 0; --skipped)
        squares ^= squares.first();
    return squares.first();
}

/// White's pieces besides the king, each with the squares that it may stand on.
std::vector<std::pair<Role, Bitboard>> forceOf(Drill drill) {
    switch (drill) {
    case Drill::Queen: return {{Role::Queen, wholeBoard}};
    case Drill::Rook: return {{Role::Rook, wholeBoard}};
    case Drill::TwoBishops: return {{Role::Bishop, lightSquares}, {Role::Bishop, darkSquares}};
    case Drill::BishopAndKnight: break;
    }
    return {{Role::Bishop, wholeBoard}, {Role::Knight, wholeBoard}};
}

} // namespace

std::string_view drillName(Drill drill) {
    return EnumArray<Drill, std::string_view, allDrills.size()>{
        {"queen", "rook", "two-bishops", "bishop-and-knight"}}[drill];
}

Game drillGame(Drill drill, std::mt19937& random) {
    using enum Square;
    const Square blackKing = randomSquareOf(Bitboard(D5) | E5 | D6 | E6, random);
    const Bitboard firstTwoRanks = Bitboard(Rank::First) | Bitboard(Rank::Second);
    Setup setup;
    setup.board.add(blackKing, {Color::Black, Role::King});
    setup.board.add(randomSquareOf(firstTwoRanks, random), {Color::White, Role::King});
    for (const auto& [role, allowed] : forceOf(drill)) {
        const Piece piece{Color::White, role};
        setup.board.add(randomSquareOf(firstTwoRanks & allowed & ~setup.board.occupied() &
                                           ~attacksOf(piece, blackKing, {}),
                                       random),
                        piece);
    }
    Game game(*Position::from(setup));
    markAsDrill(game, drill);
    return game;
}

void markAsDrill(Game& game, Drill drill) {
    setOwnTag(game.tags(), drillTag, drillName(drill));
}

std::optional<Drill> drillOf(const Game& game) {
    for (const Drill drill : allDrills) {
        if (game.tags().value(drillTag) == drillName(drill))
            return drill;
    }
    return std::nullopt;
}

int drillMovesLeft(const Game& game) {
    return std::max(0, drillMoves - (game.position(game.endOfLine()).halfmoveClock() + 1) / 2);
}

} // namespace adoube

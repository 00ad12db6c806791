#include "rules/board.h"

namespace adoube {

Board Board::withBackRank(const std::array<Role, 8>& roles) {
    Board board;
    for (const Color color : allColors) {
        for (const File file : allFiles) {
            board.add(squareAt(file, relativeRank(color, Rank::First)),
                      {color, roles[static_cast<std::size_t>(file)]});
            board.add(squareAt(file, relativeRank(color, Rank::Second)), {color, Role::Pawn});
        }
    }
    return board;
}

Board Board::standard(Ruleset ruleset) {
    using enum Role;
    Board board = ruleset == Ruleset::Chess
                      ? withBackRank({Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook})
                      : withBackRank({Rook, Knight, Bishop, King, Queen, Bishop, Knight, Rook});
    board.setRuleset(ruleset);
    return board;
}

void Board::set(Square square, std::optional<Piece> piece) {
    if (const auto old = pieceAt(square))
        remove(square, *old);
    if (piece)
        add(square, *piece);
}

int Board::material(Color color) const {
    int total = 0;
    for (const Role role : allRoles)
        total += pieces(color, role).count() * valueOf(role);
    return total;
}

} // namespace adoube

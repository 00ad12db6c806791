#include "motifs/mating_table.h"

#include "notation/letters.h"

#include <algorithm>

namespace adoube {
namespace {

std::string piecesOf(const Board& board, Color color) {
    std::string letters;
    for (const Role role : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn})
        letters.append(static_cast<std::size_t>(board.pieces(color, role).count()), letterOf(role));
    return letters;
}

bool hasBishopsOfOneColour(const Board& board, Color color) {
    const Bitboard bishops = board.pieces(color, Role::Bishop);
    return (bishops & lightSquares).several() || (bishops & darkSquares).several();
}

} // namespace

std::span<const MatingTableRow> matingTable() {
    using enum EndingVerdict;
    static constexpr auto rows = std::to_array<MatingTableRow>({
        {"Q", "BB", Win, Win, "8/8/3bk3/3b4/8/8/8/Q3K3 w"},
        {"Q", "NN", Win, Draw, "8/8/3nk3/3n4/8/8/8/Q3K3 b"},
        {"Q", "BN", Win, Win, "8/8/3bk3/3n4/8/8/8/Q3K3 w"},
        {"Q", "R", Win, Win, "8/8/3rk3/8/8/8/8/Q3K3 w"},
        {"BB", "B", Win, Draw, "8/8/3bk3/8/8/8/8/2B1KB2 b"},
        {"BB", "N", Win, Win, "8/8/3nk3/8/8/8/8/2B1KB2 w"},
        {"BBN", "R", Win, Win, "8/8/3rk3/8/8/8/8/2B1KBN1 w"},
        {"RB", "R", Win, Draw, "8/8/3rk3/8/8/8/8/R3KB2 b"},
        {"B", "", Draw, Draw, "8/8/4k3/4P3/8/8/8/4KB2 b"},
        {"N", "", Draw, Draw, "8/8/4k3/4P3/8/8/8/4K1N1 b"},
        {"R", "B", Draw, Draw, "8/8/3bk3/8/8/8/8/R3K3 b"},
        {"R", "N", Draw, Draw, "8/8/3nk3/8/8/8/8/R3K3 b"},
    });
    return rows;
}

const MatingTableRow* matingTableRowOf(const Board& board, Color strongSide) {
    if (board.isShatranj() || hasBishopsOfOneColour(board, strongSide))
        return nullptr;
    const std::string stronger = piecesOf(board, strongSide);
    const std::string weaker = piecesOf(board, opposite(strongSide));
    const auto rows = matingTable();
    const auto found = std::ranges::find_if(
        rows, [&](const MatingTableRow& row) { return row.stronger == stronger && row.weaker == weaker; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace adoube

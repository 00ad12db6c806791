#include "rules/chess960.h"

#include <utility>

namespace adoube {

Board chess960Start(int number) {
    assert(number >= 0 && number < chess960StartCount);
    using enum Role;
    auto rest = static_cast<std::size_t>(number);
    const auto digit = [&rest](std::size_t base) { return std::exchange(rest, rest / base) % base; };

    // A pawn marks a file that is still free.
    std::array<Role, 8> roles{};
    const auto placeOnFree = [&roles](std::size_t skipped, Role role) {
        for (Role& slot : roles) {
            if (slot == Pawn && skipped-- == 0)
                slot = role;
        }
    };
    roles[digit(4) * 2 + 1] = Bishop;
    roles[digit(4) * 2] = Bishop;
    placeOnFree(digit(6), Queen);
    constexpr std::array<std::array<std::size_t, 2>, 10> knightPairs{
        {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
    placeOnFree(knightPairs[rest][1], Knight);
    placeOnFree(knightPairs[rest][0], Knight);
    for (const Role role : {Rook, King, Rook})
        placeOnFree(0, role);
    return Board::withBackRank(roles);
}

bool isChess960Start(const Board& board) {
    if (board.pieces(Role::Pawn) != (Bitboard(Rank::Second) | Bitboard(Rank::Seventh)))
        return false;
    for (int number = 0; number < chess960StartCount; ++number) {
        if (chess960Start(number) == board)
            return true;
    }
    return false;
}

} // namespace adoube

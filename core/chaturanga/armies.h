#pragma once

#include "rules/bitboard.h"

#include <optional>

namespace adoube::chaturanga {

/// The four armies, in the order in which they move. Red sits at the h-file, Green at the first rank, Yellow
/// at the a-file and Black at the eighth rank.
enum class Army : std::uint8_t { Red, Green, Yellow, Black };

/// The two pairs of partners, who sit opposite each other.
enum class Team : std::uint8_t { RedAndYellow, GreenAndBlack };

/// The kinds of piece. The boat leaps two squares diagonally, the horse moves as a knight, and the elephant
/// as a rook.
enum class Kind : std::uint8_t { Pawn, Boat, Horse, Elephant, King };

/// A throw of the four-sided die, which says what may move: 2 the boat, 3 the horse, 4 the elephant, and 5
/// the king or a pawn.
enum class Throw : std::uint8_t { Two = 2, Three, Four, Five };

inline constexpr auto allArmies = firstValuesOf<Army, 4>();
inline constexpr auto allTeams = firstValuesOf<Team, 2>();
inline constexpr auto allKinds = firstValuesOf<Kind, 5>();
inline constexpr std::array allThrows{Throw::Two, Throw::Three, Throw::Four, Throw::Five};

template <typename Value>
using ByArmy = EnumArray<Army, Value, 4>;
template <typename Value>
using ByTeam = EnumArray<Team, Value, 2>;
template <typename Value>
using ByKind = EnumArray<Kind, Value, 5>;

struct Piece {
    Army army = Army::Red;
    Kind kind = Kind::Pawn;

    bool operator==(const Piece&) const = default;
};

constexpr Army nextAfter(Army army) {
    return static_cast<Army>((indexOf(army) + 1) % 4);
}

constexpr Army partnerOf(Army army) {
    return nextAfter(nextAfter(army));
}

constexpr Team teamOf(Army army) {
    return static_cast<Team>(indexOf(army) % 2);
}

constexpr Team opposite(Team team) {
    return static_cast<Team>(indexOf(team) ^ 1);
}

constexpr std::array<Army, 2> armiesOf(Team team) {
    return {static_cast<Army>(team), partnerOf(static_cast<Army>(team))};
}

/// The throw that lets this kind of piece move.
constexpr Throw throwFor(Kind kind) {
    return kind == Kind::Pawn ? Throw::Five : static_cast<Throw>(indexOf(kind) + 1);
}

/// The squares on which an army's king, elephant, horse and boat begin, in that order.
constexpr std::array<Square, 4> homeSquaresOf(Army army) {
    using enum Square;
    return ByArmy<std::array<Square, 4>>{
        {{{H4, H3, H2, H1}, {D1, C1, B1, A1}, {A5, A6, A7, A8}, {E8, F8, G8, H8}}}}[army];
}

/// The square on which the army's king begins.
constexpr Square throneOf(Army army) {
    return homeSquaresOf(army).front();
}

/// The step, as offset() takes it, by which the army's pawns advance.
constexpr int forward(Army army) {
    return ByArmy<int>{{-1, 8, 1, -8}}[army];
}

/// The edge of the board at which the army sits. Its pawns march to its partner's edge.
constexpr Bitboard edgeOf(Army army) {
    return ByArmy<Bitboard>{
        {Bitboard(File::H), Bitboard(Rank::First), Bitboard(File::A), Bitboard(Rank::Eighth)}}[army];
}

} // namespace adoube::chaturanga

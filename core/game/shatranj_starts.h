#pragma once

#include "rules/position.h"

namespace adoube {

/// The positions from which a game of shatranj may begin. The pieces are slow, so each player used to build
/// an opening array (ta'biya) with little regard to the other. Both arrays here take twelve moves.
enum class ShatranjStart : std::uint8_t { Usual, DoubleMujannah, MujannahAgainstMashaikhi };

inline constexpr auto allShatranjStarts = firstValuesOf<ShatranjStart, 3>();

Position startOf(ShatranjStart start);

/// None for any other position.
std::optional<ShatranjStart> shatranjStartOf(const Position& position);

} // namespace adoube

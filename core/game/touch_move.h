#pragma once

#include "rules/position.h"

namespace adoube {

/// What the club laws ask of a player who has touched a man.
struct Touch {
    enum class Duty : std::uint8_t {
        MoveIt,
        TakeIt,
        MoveKing, ///< since that man can be neither moved nor taken
        None,     ///< since the king cannot move either
    };

    Square square = Square::A1;
    Duty duty = Duty::None;
    MoveList moves; ///< that he may still make
};

/// A man must stand on the square.
Touch touchOf(const Position& position, const MoveList& allowed, Square square);

} // namespace adoube

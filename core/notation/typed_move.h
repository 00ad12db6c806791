#pragma once

#include "notation/san.h"

namespace adoube {

/// Reads one move as a person types it: SAN, long algebraic or coordinates, in upper or lower case, with
/// figurines, or with another language's piece letters. An English reading is preferred to any other, and the
/// pawn's move is preferred where "bxc3" also fits a bishop. A pass is not accepted. In shatranj, F and E
/// name the firzan and the elephant, as Q and B do.
Expected<Move, MoveError> parseTypedMove(const Position& position, std::string_view text);

} // namespace adoube

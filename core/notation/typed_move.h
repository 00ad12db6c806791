#pragma once

#include "notation/san.h"

namespace adoube {

/// One move as a person types it: SAN, long algebraic or coordinates, in either case, with figurines, or with
/// another language's letters. English wins where it can be meant, and a pawn where "bxc3" suits a bishop
/// too.
Expected<Move, MoveError> parseTypedMove(const Position& position, std::string_view text);

} // namespace adoube

#pragma once

#include "notation/descriptive/cursor.h"
#include "notation/descriptive/phrase.h"

namespace adoube::descriptive {

/// "ch", "dis. ch.", "gives check", "giving black checkmate"; but not the "mates" of "mates in three".
bool takeCheck(Cursor& cursor, Phrase& phrase);

/// "=Q", "becomes a Queen", "queens".
bool takePromotion(Cursor& cursor, Phrase& phrase);

/// All that may follow a move and still belong to it: check, promotion, en passant, "!" and "?".
void takeMarks(Cursor& cursor, Phrase& phrase);

} // namespace adoube::descriptive

#pragma once

#include "rules/board.h"

#include <span>
#include <string_view>

namespace adoube {

/// Whether the stronger side of an ending can usually force mate.
enum class EndingVerdict : std::uint8_t { Win, Draw };

/// One row of the old table of mating power: an ending without pawns, and who can win it.
struct MatingTableRow {
    /// The pieces of each side besides its king, as SAN letters with the most valuable first. Two bishops of
    /// one side stand on different colours.
    std::string_view stronger;
    std::string_view weaker;

    EndingVerdict oldBook = EndingVerdict::Win;

    /// What endgame tablebases show for most quiet positions, if the fifty-move rule is left aside.
    EndingVerdict modern = EndingVerdict::Win;

    /// The FEN of a position to play out. The side to move is to win if that is the modern verdict, and
    /// otherwise to hold the draw. A game against a bare king would be over at once, so there a last pawn is
    /// still to be taken.
    std::string_view example;
};

std::span<const MatingTableRow> matingTable();

/// The row in which `strongSide` has the stronger pieces, or null if the table has no such ending.
const MatingTableRow* matingTableRowOf(const Board& board, Color strongSide);

} // namespace adoube

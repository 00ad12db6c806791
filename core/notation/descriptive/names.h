#pragma once

#include "notation/descriptive/cursor.h"
#include "notation/descriptive/phrase.h"

/// The names of men and squares. A function that finds no name leaves the cursor where it was.
namespace adoube::descriptive {

/// The piece that begins on this file.
Role fileRole(File file);
Wing wingOf(File file);
/// The file of the king or queen, or those of a pair of pieces.
Bitboard filesOf(Role role, std::optional<Wing> wing = std::nullopt);

/// "KBP", "Q's Kt.", "the adversary's king's pawn".
std::optional<ManName> takeMan(Cursor& cursor);

/// "KB3", "her 2d", "K" for the king's square, "the fourth square of his king's bishop".
std::optional<SquareName> takeSquare(Cursor& cursor);

/// Where a man stands, which may be a file or a rank alone: "(B3)", "(on R4)", "(1)", "/Q".
std::optional<Bitboard> takeStation(Cursor& cursor);

} // namespace adoube::descriptive

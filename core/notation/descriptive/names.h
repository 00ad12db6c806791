#pragma once

#include "notation/descriptive/cursor.h"
#include "notation/descriptive/phrase.h"

/// Parsers for the descriptive names of pieces and squares. Each "take" function moves the cursor past the
/// name that it reads. If it finds no name, it returns none and leaves the cursor where it was.
namespace adoube::descriptive {

/// The kind of piece that begins the game on this file, and so gives the file its name.
Role fileRole(File file);
Wing wingOf(File file);
/// All squares of the files named after a piece: one file for the king or queen, and two for the others
/// unless `wing` picks one.
Bitboard filesOf(Role role, std::optional<Wing> wing = std::nullopt);

/// Reads a piece, such as "KBP", "Q's Kt." or "the adversary's king's pawn".
std::optional<PieceDescription> takePieceDescription(Cursor& cursor);

/// Reads a square, such as "KB3", "her 2d", "K" for the king's square, or "the fourth square of his king's
/// bishop".
std::optional<SquareName> takeSquare(Cursor& cursor);

/// Reads the note that says where a piece stands, such as "(B3)", "(on R4)", "(1)" or "/Q", and returns the
/// squares that it allows. It may give only a file or a rank.
std::optional<Bitboard> takeLocation(Cursor& cursor);

} // namespace adoube::descriptive

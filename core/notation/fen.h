#pragma once

#include "rules/position.h"

#include <string>
#include <string_view>
#include <variant>

namespace adoube {

/// The field of a FEN that cannot be read.
enum class FenField : std::uint8_t { Placement, Turn, Castling, EnPassant, Counters };

/// A FEN is either malformed, or well formed but impossible.
using FenError = std::variant<FenField, SetupError>;

/// Reads FEN, X-FEN or Shredder-FEN without checking that the position is legal. The fields after the
/// placement may be left out.
/// In standard chess, K and Q name only the corner rooks, so a right whose rook is gone does not pass to
/// another rook. If `variant` is none, the rights are read as Chess960 rights when a Chess960 game could have
/// left all of them. A Chess960 starting position is recognised whatever `variant` says.
///
/// For shatranj, which has neither, castling rights and an en passant square are dropped.
Expected<Setup, FenField> parseSetup(std::string_view fen, std::optional<Variant> variant = {});
/// Reads a FEN as parseSetup() does, and checks that the position is legal.
Expected<Position, FenError> parseFen(std::string_view fen, std::optional<Variant> variant = {});

/// Returns whether the text has six separate fields, of which the last two are valid move counters. It does
/// not check the first four.
bool isCompleteFen(std::string_view fen);

/// Writes a FEN, with Chess960 castling rights as in X-FEN. Rights that would be misread without knowing the
/// variant are written as file letters.
std::string toFen(const Setup& setup);
std::string toFen(const Position& position);

} // namespace adoube

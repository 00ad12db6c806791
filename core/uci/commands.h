#pragma once

#include "rules/expected.h"
#include "search/request.h"
#include "uci/arguments.h"

/// These functions write and parse the UCI commands `position` and `go`.
namespace adoube::uci {

/// Returns the variant to use in UCI. It is Chess960 if that is `declared`, and also if the start has
/// castling rights that standard notation such as e1g1 cannot express.
Variant variantOf(const History& history, Variant declared);

/// Writes a `position` command with the whole history, so that the engine sees repetitions. Leading positions
/// that other engines cannot handle, such as some odds positions, are left out.
std::string positionCommand(const History& history, Variant variant);
/// Writes the `go` command for a request's limits and `onlyMoves`. The clock of the side to move is sent for
/// both sides.
std::string goCommand(const SearchRequest& request, Variant variant);

/// Parses a `position` command. The error is English text for an `info string`.
Expected<History, std::string> parsePosition(Words words, Variant variant);
/// Returns the en passant square in the FEN of a `position` command, whether or not a pawn can capture there.
std::optional<Square> enPassantFieldOf(Words words);

/// Parses the limits of a `go` command, using the clock of `mover`. `mate` becomes a depth limit, unless
/// `depth` is given too.
SearchLimits parseLimits(Words words, Color mover);
/// Returns the limit keywords in a `go` command that lack a readable number. parseLimits() reads such a limit
/// as zero.
std::vector<std::string_view> unreadableLimits(Words words);

} // namespace adoube::uci

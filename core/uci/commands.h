#pragma once

#include "rules/expected.h"
#include "search/request.h"
#include "uci/arguments.h"

/// These functions write and parse the UCI commands `position` and `go`.
namespace adoube::uci {

/// Returns the variant to use in UCI. It is Shatranj exactly if the position is. It is Chess960 if that is
/// `declared`, and also if the start has castling rights that standard notation such as e1g1 cannot express.
Variant variantOf(const History& history, Variant declared);

/// Writes a `position` command with the game's moves, so that the engine sees repetitions. Other engines
/// reject a position with too many promoted pieces or a right to castle without the rook, so the command
/// starts from the first position that has neither.
std::string positionCommand(const History& history, Variant variant);
/// Writes the `go` command, with the request's `onlyMoves` as `searchmoves`. Some engines require both
/// `wtime` and `btime`, so both are given the time of the side to move.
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

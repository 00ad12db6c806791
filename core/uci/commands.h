#pragma once

#include "rules/expected.h"
#include "search/request.h"
#include "uci/arguments.h"

/// The `position` and `go` commands, written and read.
namespace adoube::uci {

/// Chess960 also when only the castling rights say so, since e1g1 could not express them.
Variant variantOf(const History& history, Variant declared);

/// Gives the whole history, so that the engine sees repetitions, less any positions at its start that it
/// could not hold.
std::string positionCommand(const History& history, Variant variant);
std::string goCommand(const SearchRequest& request, Variant variant);

/// The error is a sentence for an `info string`.
Expected<History, std::string> parsePosition(Words words, Variant variant);
/// As the FEN of a `position` command names it, whether or not a pawn can take there.
std::optional<Square> enPassantFieldOf(Words words);

SearchLimits parseLimits(Words words, Color mover);
/// The keywords of a `go` command that lack their number. parseLimits() takes it as zero.
std::vector<std::string_view> unreadableLimits(Words words);

} // namespace adoube::uci

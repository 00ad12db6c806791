#pragma once

#include "rules/outcome.h"

#include <random>
#include <string>
#include <vector>

/// These functions read opening books in the Polyglot format. Paths are in UTF-8.
namespace adoube {

/// Returns the square that a pawn crossed in the last move, or none if that was not a double step.
std::optional<Square> squareJustPassed(const History& history);

/// Returns the Polyglot hash key of a position. Polyglot counts an en passant capture even by a pinned pawn,
/// whereas Position keeps only legal ones, so pass the result of squareJustPassed() as `passed`.
std::uint64_t polyglotKey(const Position& position, std::optional<Square> passed = std::nullopt);

/// Returns whether the file is readable and its size is a positive multiple of a record's. The contents are
/// not checked.
bool isPolyglotBook(const std::string& path);

/// A book move. Its weight is its relative chance of being played.
struct BookEntry {
    Move move;
    int weight = 0;
};

/// Returns the book's legal moves with a positive weight. The result is empty if the file is not a book. See
/// polyglotKey() for `passed`.
std::vector<BookEntry> bookEntries(const std::string& path, const Position& position,
                                   std::optional<Square> passed = std::nullopt);
/// Picks one of bookEntries() at random, in proportion to the weights. Returns none if there are no entries.
std::optional<Move> bookMove(const std::string& path, const Position& position, std::optional<Square> passed,
                             std::mt19937& random);

} // namespace adoube

#pragma once

#include "rules/outcome.h"

#include <random>
#include <string>
#include <vector>

/// Opening books in the Polyglot format.
namespace adoube {

/// The square that a pawn crossed in the last move, if that was a double step.
std::optional<Square> squareJustPassed(const History& history);

/// The format counts an en passant capture even by a pinned pawn. A position forgets those, so it needs the
/// square that was just `passed`.
std::uint64_t polyglotKey(const Position& position, std::optional<Square> passed = std::nullopt);

/// Whether the file can be read, and has the length of a book.
bool isPolyglotBook(const std::string& path);

struct BookEntry {
    Move move;
    int weight = 0;
};

/// Only legal moves that have some weight. None if the file is no book.
std::vector<BookEntry> bookEntries(const std::string& path, const Position& position,
                                   std::optional<Square> passed = std::nullopt);
/// Drawn in proportion to the weights.
std::optional<Move> bookMove(const std::string& path, const Position& position, std::optional<Square> passed,
                             std::mt19937& random);

} // namespace adoube

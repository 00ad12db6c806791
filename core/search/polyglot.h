#pragma once

#include "rules/position.h"

#include <random>
#include <string>
#include <vector>

/// Opening books in the Polyglot format.
namespace adoube {

std::uint64_t polyglotKey(const Position& position);

/// Whether the file can be read, and has the length of a book.
bool isPolyglotBook(const std::string& path);

struct BookEntry {
    Move move;
    int weight = 0;
};

/// Only legal moves that have some weight. None if the file is no book.
std::vector<BookEntry> bookEntries(const std::string& path, const Position& position);
/// Drawn in proportion to the weights.
std::optional<Move> bookMove(const std::string& path, const Position& position, std::mt19937& random);

} // namespace adoube

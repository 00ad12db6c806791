#pragma once

#include "library/collection_index.h"

#include <stop_token>

namespace adoube {

/// The columns of the game list, by which it can be sorted. Number is a game's place in the file, and Moves
/// is its length.
enum class Column : std::uint8_t {
    Number,
    White,
    WhiteRating,
    Black,
    BlackRating,
    Result,
    Moves,
    Date,
    Event,
    Site,
    Round,
    Opening,
    Odds
};

inline constexpr auto allColumns = firstValuesOf<Column, indexOf(Column::Odds) + 1>();

/// Returns the tag that a column shows as text, or none for the other columns.
std::optional<Field> fieldOf(Column column);

enum class Direction : std::uint8_t { Ascending, Descending };

/// The column and direction by which the game list is sorted.
struct SortOrder {
    Column column = Column::Number;
    Direction direction = Direction::Ascending;

    bool operator==(const SortOrder&) const = default;
};

/// All the games of a collection, sorted once, so that the results of each new search need no sorting. Games
/// that lack the value come last in either direction, and equal games stay in file order.
class Ordering {
public:
    /// Sorts the games. If a stop is requested, the order is wrong and must not be used.
    Ordering(const CollectionIndex& collection, SortOrder order, const std::stop_token& stop = {});

    /// Returns the hits in this order. They must come from the same collection.
    Hits sorted(const Hits& hits) const;

private:
    std::vector<std::uint32_t> games_;
};

} // namespace adoube

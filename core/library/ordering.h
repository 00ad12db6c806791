#pragma once

#include "library/collection_index.h"

#include <stop_token>

namespace adoube {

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

/// For the columns of text.
std::optional<Field> fieldOf(Column column);

enum class Direction : std::uint8_t { Ascending, Descending };

struct SortOrder {
    Column column = Column::Number;
    Direction direction = Direction::Ascending;

    bool operator==(const SortOrder&) const = default;
};

/// All the games of a catalogue in one order, so that each new filter costs no sorting. Games that lack the
/// value come last either way, and equal ones stay as in the file.
class Ordering {
public:
    /// After a stop, the order is wrong.
    Ordering(const CollectionIndex& catalogue, SortOrder order, const std::stop_token& stop = {});

    Hits arranged(const Hits& hits) const;

private:
    std::vector<std::uint32_t> games_;
};

} // namespace adoube

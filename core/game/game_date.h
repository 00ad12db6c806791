#pragma once

#include "rules/expected.h"

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace adoube {

/// The day on which a game was played. The unknown parts are 0.
struct GameDate {
    std::uint16_t year = 0;
    std::uint8_t month = 0;
    std::uint8_t day = 0;

    auto operator<=>(const GameDate&) const = default;
};

/// The reason why a text is not an exact date.
enum class DateError : std::uint8_t {
    Malformed,
    Ambiguous, ///< The day and the month could be swapped, as in "3/9/2024".
    NoSuchDay,
};

/// Reads "1858.11.02", "1858.??.??", "1858-11", "2.11.1858", "11/22/1858", "18581102" or "Tue Nov 2 1858",
/// with or without a time of day.
Expected<GameDate, DateError> parseExactDate(std::string_view text);

/// Reads a date as parseExactDate() does, but never fails: it falls back on the year alone, or on an unknown
/// date if the text has no year.
GameDate parseGameDate(std::string_view text);

/// The date as PGN writes it, for example "1858.11.??".
std::string toText(GameDate date);

} // namespace adoube

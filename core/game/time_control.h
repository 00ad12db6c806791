#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adoube {

/// One period of a time control, such as 40 moves in 90 minutes.
struct Period {
    std::optional<int> moves; ///< The moves to make in the period, or none for the rest of the game.
    std::chrono::milliseconds time{};
    std::chrono::milliseconds increment{};
    std::chrono::milliseconds delay{}; ///< How long the clock waits on each move before it runs.

    bool operator==(const Period&) const = default;
};

/// One player's time control. If the last period has a number of moves, it repeats.
struct TimeControl {
    std::vector<Period> periods;

    bool hasDelay() const;
    bool operator==(const TimeControl&) const = default;
};

/// The unit of a period's time in text: people write minutes, and PGN writes seconds. Increments and delays
/// are always in seconds.
enum class PeriodUnit : std::uint8_t { Minutes, Seconds };

/// Reads "5", "3+2" (increment), "5d3" (delay) or "40/90+30, 30+30". Periods are separated by commas or
/// colons, and all but the last need a number of moves. Returns none if the text is malformed, or a period
/// has no time or more than 100 hours.
std::optional<TimeControl> parseTimeControl(std::string_view text, PeriodUnit unit);

/// Writes the control with all times in seconds. Unless it has a delay, this is the form of PGN's TimeControl
/// tag.
std::string toText(const TimeControl& control);

} // namespace adoube

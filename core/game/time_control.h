#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adoube {

struct Period {
    std::optional<int> moves; ///< none for the rest of the game
    std::chrono::milliseconds time{};
    std::chrono::milliseconds increment{};
    std::chrono::milliseconds delay{}; ///< how long the clock waits on each move before it runs

    bool operator==(const Period&) const = default;
};

/// One player's allowance. A last period with a number of moves repeats.
struct TimeControl {
    std::vector<Period> periods;

    bool hasDelay() const;
    bool operator==(const TimeControl&) const = default;
};

/// People give a period's time in minutes, and PGN in seconds. Increments and delays are always seconds.
enum class PeriodUnit : std::uint8_t { Minutes, Seconds };

/// Reads "5", "3+2", "5d3" or "40/90+30, 30+30"; periods are parted by commas or colons.
std::optional<TimeControl> parseTimeControl(std::string_view text, PeriodUnit unit);

/// In seconds: the form of the TimeControl tag, if there is no delay.
std::string toText(const TimeControl& control);

} // namespace adoube

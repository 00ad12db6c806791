#include "game/time_control.h"

#include "notation/ascii.h"

#include <algorithm>
#include <cmath>

namespace adoube {
namespace {

constexpr std::chrono::hours longestPeriod{100};

std::optional<std::chrono::seconds> parseSpan(std::string_view text, PeriodUnit unit) {
    const auto number = ascii::parseNumber<double>(ascii::trimmed(text));
    const double seconds = number.value_or(-1) * (unit == PeriodUnit::Minutes ? 60 : 1);
    if (!std::isfinite(seconds) || seconds < 0 || std::chrono::duration<double>(seconds) > longestPeriod)
        return std::nullopt;
    return std::chrono::seconds(std::lround(seconds));
}

std::optional<Period> parsePeriod(std::string_view text, PeriodUnit unit) {
    Period period;
    if (const auto slash = text.find('/'); slash != std::string_view::npos) {
        period.moves = ascii::parseNumber(ascii::trimmed(text.substr(0, slash)));
        if (period.moves.value_or(0) < 1)
            return std::nullopt;
        text.remove_prefix(slash + 1);
    }
    if (const auto mark = text.find_first_of("+d"); mark != std::string_view::npos) {
        const auto bonus = parseSpan(text.substr(mark + 1), PeriodUnit::Seconds);
        if (!bonus)
            return std::nullopt;
        (text[mark] == '+' ? period.increment : period.delay) = *bonus;
        text = text.substr(0, mark);
    }
    period.time = parseSpan(text, unit).value_or(std::chrono::seconds(0));
    return period.time.count() > 0 ? std::optional(period) : std::nullopt;
}

std::string inSeconds(std::chrono::milliseconds time) {
    return std::to_string(std::chrono::round<std::chrono::seconds>(time).count());
}

} // namespace

bool TimeControl::hasDelay() const {
    return std::ranges::any_of(periods, [](const Period& period) { return period.delay.count() > 0; });
}

std::optional<TimeControl> parseTimeControl(std::string_view text, PeriodUnit unit) {
    std::string uniform = ascii::lowered(text);
    std::ranges::replace(uniform, ',', ':');
    TimeControl control;
    for (const std::string_view part : ascii::split(uniform, ':')) {
        const auto period = parsePeriod(part, unit);
        const bool reachable = control.periods.empty() || control.periods.back().moves;
        if (!period || !reachable)
            return std::nullopt;
        control.periods.push_back(*period);
    }
    return control;
}

std::string toText(const TimeControl& control) {
    std::string text;
    for (const Period& period : control.periods) {
        if (!text.empty())
            text += ':';
        if (period.moves)
            text += std::to_string(*period.moves) + '/';
        text += inSeconds(period.time);
        if (period.increment.count() > 0)
            text += '+' + inSeconds(period.increment);
        if (period.delay.count() > 0)
            text += 'd' + inSeconds(period.delay);
    }
    return text;
}

} // namespace adoube

#pragma once

#include "uci/arguments.h"

#include <vector>

namespace adoube::uci {

/// A UCI option as an engine declares it, with its current value.
struct Option {
    std::string name;
    /// This is the UCI type: "check", "spin", "combo", "button" or "string".
    std::string type;
    /// The value starts as the declared default.
    std::string value;
    std::optional<int> min;
    std::optional<int> max;
    /// These are the allowed values of a combo option.
    std::vector<std::string> choices;

    /// Returns the number limited to `min` and `max`, where they are given.
    int clamped(int number) const;
};

/// Parses an `option` line. Returns none if it lacks a name or a type.
std::optional<Option> parseOption(Words words);
/// Writes the `option` line that declares an option, with `value` as its default.
std::string optionLine(const Option& option);

/// Returns the option with that name, ignoring case, or null if there is none.
Option* findOption(std::vector<Option>& options, std::string_view name);

} // namespace adoube::uci

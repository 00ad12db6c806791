#pragma once

#include "uci/arguments.h"

#include <vector>

namespace adoube::uci {

/// An option as an engine advertises it.
struct Option {
    std::string name;
    std::string type;
    std::string value; ///< at first the default
    std::optional<int> min;
    std::optional<int> max;
    std::vector<std::string> choices; ///< of a combo

    int clamped(int number) const;
};

/// From the words of an `option` line.
std::optional<Option> parseOption(Words words);
std::string optionLine(const Option& option);

/// Names are matched without regard to case.
Option* findOption(std::vector<Option>& options, std::string_view name);

} // namespace adoube::uci

#pragma once

#include "uci/option.h"

namespace adoube::uci {

/// What an engine says of itself in answer to `uci`.
struct Greeting {
    std::string name;
    std::vector<Option> options;
    bool isComplete = false;

    /// Takes any line, and skips what is no part of a greeting.
    void hear(std::string_view line);
};

/// Whether Adoube sets the option for each search, so that it is not the user's to choose.
bool isSetForEachSearch(std::string_view optionName);

} // namespace adoube::uci

#pragma once

#include "uci/option.h"

namespace adoube::uci {

/// The name and options that an engine declares in reply to `uci`.
struct Handshake {
    std::string name;
    std::vector<Option> options;
    /// This becomes true when `uciok` has been read.
    bool isComplete = false;

    /// Adds one line of the engine's output. Lines that are not part of the handshake are ignored.
    void parseLine(std::string_view line);
};

/// Returns whether Adoube controls this option itself, as it does MultiPV, so that the user cannot set it.
bool isSetForEachSearch(std::string_view optionName);

} // namespace adoube::uci

#pragma once

#include "board/board_style.h"
#include "look/theme.h"
#include "text/notation.h"

#include <chrono>
#include <optional>

namespace adoube {

struct Preferences {
    std::optional<Theme> theme; ///< none to follow the system
    QString language;           ///< its code; empty to follow the system
    Notation notation = Notation::Algebraic;
    BoardStyle board; ///< its square names follow the notation, and are not stored
    bool sounds = true;
    QString playerName;
    std::chrono::milliseconds autoplayPace{1200};

    bool operator==(const Preferences&) const = default;
};

} // namespace adoube

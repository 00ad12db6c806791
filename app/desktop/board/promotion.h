#pragma once

#include "rules/square.h"

#include <optional>

namespace adoube {

/// The four men that a pawn may become, stacked on the file from the square that he reaches.
struct PromotionPicker {
    Square from = Square::A7;
    Square to = Square::A8;
    Color color = Color::White;
    Role current = Role::Queen;

    Square squareOf(Role role) const;
    std::optional<Role> roleAt(Square square) const;

    bool operator==(const PromotionPicker&) const = default;
};

} // namespace adoube

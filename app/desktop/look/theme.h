#pragma once

#include <cstdint>

namespace adoube {

enum class Theme : std::uint8_t { Light, Dark };

/// Sets the style, font and colours of the whole application. Widgets that paint themselves take their
/// colours from the application's palette: Base is the background of a card, AlternateBase a raised surface,
/// PlaceholderText muted text, Highlight the accent colour, Link accented text, and BrightText the text of an
/// error.
void applyTheme(Theme theme);

} // namespace adoube

#pragma once

#include <cstdint>

namespace adoube {

enum class Theme : std::uint8_t { Light, Dark };

/// Sets the application's style, font and colours. Widgets that paint themselves read the palette:
/// Base is a card, AlternateBase a raised surface, PlaceholderText muted text, Highlight the accent,
/// Link the accent as text, and BrightText danger.
void applyTheme(Theme theme);

} // namespace adoube

#pragma once

#include "game/game.h"

#include <optional>
#include <string>
#include <string_view>

namespace adoube {

/// "!" or "±" in UTF-8; "$n" for a NAG without a sign.
std::string glyphOf(Nag nag);

struct GlyphMatch {
    Nag nag = Nag::Good;
    std::size_t length = 0;
};

/// The longest sign with which `text` begins, in print's form or a typist's: "±" or "+/-".
std::optional<GlyphMatch> leadingGlyph(std::string_view text);

} // namespace adoube

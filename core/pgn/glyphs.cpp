#include "pgn/glyphs.h"

#include <algorithm>
#include <array>

namespace adoube {
namespace {

struct Sign {
    std::string_view text;
    std::uint8_t nag = 0;
};

/// A NAG is shown by its first sign here, and a sign is read as its first NAG.
constexpr auto glyphSigns = std::to_array<Sign>({
    {"!", 1},    {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"‼", 3},    {"⁇", 4},
    {"⁉", 5},    {"⁈", 6},    {"□", 7},    {"□", 8},    {"=", 10},   {"=", 11},   {"=", 12},   {"∞", 13},
    {"~", 13},   {"⩲", 14},   {"+=", 14},  {"+/=", 14}, {"⩱", 15},   {"=+", 15},  {"=/+", 15}, {"±", 16},
    {"+/-", 16}, {"+/−", 16}, {"+/–", 16}, {"∓", 17},   {"-/+", 17}, {"−/+", 17}, {"–/+", 17}, {"+−", 18},
    {"+-", 18},  {"+–", 18},  {"+—", 18},  {"−+", 19},  {"-+", 19},  {"–+", 19},  {"—+", 19},  {"+−", 20},
    {"+--", 20}, {"−+", 21},  {"--+", 21}, {"⨀", 22},   {"⨀", 23},   {"○", 26},   {"○", 27},   {"⟳", 32},
    {"⟳", 33},   {"↑", 36},   {"↑", 37},   {"→", 40},   {"→", 41},   {"=∞", 44},  {"=/∞", 44}, {"=∞", 45},
    {"⇆", 132},  {"⇄", 132},  {"⇆", 133},  {"⨁", 138},  {"⨁", 139},  {"∆", 140},  {"Δ", 140},  {"∇", 141},
    {"⌓", 142},  {"≤", 143},  {"N", 146},
});

} // namespace

std::string glyphOf(Nag nag) {
    const auto* const found = std::ranges::find(glyphSigns, indexOf(nag), &Sign::nag);
    return found == glyphSigns.end() ? '$' + std::to_string(indexOf(nag)) : std::string(found->text);
}

std::optional<GlyphMatch> leadingGlyph(std::string_view text) {
    std::optional<GlyphMatch> longest;
    for (const Sign& sign : glyphSigns) {
        if (text.starts_with(sign.text) && (!longest || sign.text.size() > longest->length))
            longest = GlyphMatch{static_cast<Nag>(sign.nag), sign.text.size()};
    }
    return longest;
}

} // namespace adoube

#include "pgn/start_tags.h"

#include "notation/ascii.h"

#include <algorithm>
#include <array>

namespace adoube {
namespace {

constexpr std::string_view leapTag = "AdoubeLeap";

} // namespace

std::optional<Variant> playableVariant(std::string_view variantTag) {
    constexpr auto standard =
        std::to_array<std::string_view>({"", "standard", "normal", "classical", "classic", "orthodox",
                                         "regular", "fromposition", "setup", "odds", "handicap", "thematic"});
    constexpr auto shuffled = std::to_array<std::string_view>(
        {"960", "fischer", "fischerandom", "fischerrandom", "freestyle", "frc", "dfrc"});
    std::string name = ascii::lowered(variantTag);
    std::erase_if(name, [](char c) { return std::string_view(" -_?").find(c) != std::string_view::npos; });
    if (const std::size_t chess = name.find("chess"); chess != std::string::npos)
        name.erase(chess, 5);
    if (std::ranges::find(standard, name) != standard.end())
        return Variant::Standard;
    if (std::ranges::find(shuffled, name) != shuffled.end())
        return Variant::Chess960;
    return std::nullopt;
}

Expected<Position, FenError> parseStart(std::string_view fen, const Tags& tags, Variant variant) {
    const auto start = parseFen(fen, variant);
    if (!start)
        return start;
    return start->withLeaps(squaresNamed(tags.value(leapTag)));
}

void stateStart(Tags& tags, const Position& start, Variant variant) {
    if (variant == Variant::Chess960 && playableVariant(tags.value("Variant")) != Variant::Chess960)
        tags.set("Variant", "Chess960");
    if (start.leaps().any())
        setOwnTag(tags, leapTag, namesOf(start.leaps()));
    else
        tags.remove(leapTag);
    const auto stated = parseStart(tags.value("FEN"), tags, variant);
    if (stated && *stated == start) {
        tags.set("SetUp", "1");
    } else if (start != Position() || variant == Variant::Chess960) {
        tags.set("SetUp", "1");
        tags.set("FEN", toFen(start));
    } else {
        tags.remove("SetUp");
        tags.remove("FEN");
    }
}

} // namespace adoube

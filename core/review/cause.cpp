#include "review/cause.h"

#include <algorithm>

namespace adoube {
namespace {

constexpr std::string_view missedPrefix = "missed-";
constexpr EnumArray<Cause, std::string_view, allCauses.size()> causeCodes{{"mate",
                                                                           "back-rank-mate",
                                                                           "loose-piece",
                                                                           "underdefended-piece",
                                                                           "fork",
                                                                           "pin",
                                                                           "skewer",
                                                                           "discovered-attack",
                                                                           "trapped-piece",
                                                                           "overloaded-defender",
                                                                           "removed-defender",
                                                                           "double-attack",
                                                                           "weak-point",
                                                                           "mate-threat",
                                                                           "promotion",
                                                                           "exchange",
                                                                           "bad-capture",
                                                                           "recapture",
                                                                           "intermezzo",
                                                                           "stalemate",
                                                                           "condition",
                                                                           "perpetual-check",
                                                                           "king-attack",
                                                                           "king-shelter",
                                                                           "castling",
                                                                           "passed-pawn",
                                                                           "weak-pawn",
                                                                           "trade",
                                                                           "development",
                                                                           "tempo",
                                                                           "invasion",
                                                                           "active-piece",
                                                                           "passive-piece",
                                                                           "centre",
                                                                           "pawn-break",
                                                                           "won-ending",
                                                                           "drawn-ending",
                                                                           "material",
                                                                           "unknown"}};

} // namespace

std::string codeOf(ErrorKind kind) {
    return std::string(kind.lapse == Lapse::Missed ? missedPrefix : "").append(causeCodes[kind.cause]);
}

std::optional<ErrorKind> parseErrorKind(std::string_view code) {
    const bool isMissed = code.starts_with(missedPrefix);
    const auto* const found = std::ranges::find(causeCodes, code.substr(isMissed ? missedPrefix.size() : 0));
    if (found == causeCodes.end())
        return std::nullopt;
    return ErrorKind{static_cast<Cause>(found - causeCodes.begin()),
                     isMissed ? Lapse::Missed : Lapse::Allowed};
}

} // namespace adoube

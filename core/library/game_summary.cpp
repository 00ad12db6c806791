#include "library/game_summary.h"

#include "notation/ascii.h"

namespace adoube {

void LineSummary::begin(const Position& start) {
    start_ = start;
    moves_.clear();
    phases_.clear();
    fewestNonPawns_ = nonPawnCountOf(start.board());
    addPhase(start.board());
}

OpeningNumber LineSummary::opening() const {
    for (std::size_t ply = std::min(moves_.size(), openingPlies); ply > 0; --ply) {
        if (const OpeningNumber number = openingNumberOf(openingKeys_[ply - 1]);
            number != OpeningNumber::None)
            return number;
    }
    return openingNumberOf(start_.key());
}

TagSummary summaryOf(const Tags& tags) {
    TagSummary summary{.date = tags.value("Date"),
                       .utcDate = tags.value("UTCDate"),
                       .ratings = {{tags.value("WhiteElo"), tags.value("BlackElo")}},
                       .result = resultMarkedBy(tags.value("Result")).value_or(Result::Unfinished)};
    for (const Field field : allFields)
        summary.fields[field] = tags.value(fieldTags[field]);
    return summary;
}

GameSummary summaryOf(const Game& game, GameForm form, std::size_t problemCount) {
    GameSummary summary{.tags = summaryOf(game.tags()),
                        .odds = recogniseOdds(game),
                        .form = form,
                        .problemCount = problemCount};
    summary.line.begin(game.start());
    for (const NodeId id : game.mainLine())
        summary.line.add(game.move(id), game.position(id));
    return summary;
}

GameDate dateOf(const TagSummary& tags) {
    const GameDate stated = parseGameDate(tags.date);
    return stated.year > 0 || tags.utcDate.empty() ? stated : parseGameDate(tags.utcDate);
}

Rating parseRating(std::string_view tag) {
    constexpr std::string_view digits = "0123456789";
    tag = ascii::trimmed(tag);
    const std::string_view rest = tag.substr(std::min(tag.find_first_of(digits), tag.size()));
    const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
    // A number of one or two digits with other characters around it is a class or a code, such as "-1".
    const Rating rating =
        number.size() > 2 || number == tag ? ascii::parseNumber<Rating>(number).value_or(0) : 0;
    return rating < 5000 ? rating : 0;
}

} // namespace adoube

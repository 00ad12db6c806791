#include "library/game_summary.h"

#include "notation/ascii.h"

namespace adoube {

void LineSummary::begin(const Position& start) {
    start_ = start;
    moves_.clear();
    phases_.clear();
    fewestPieces_ = pieceCountOf(start.board());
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

GameDate parseGameDate(std::string_view text) {
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(text, [](char c) { return c == '.' || c == '-' || c == '/'; }) -
            text.begin());
        number = ascii::parseNumber(ascii::trimmed(text.substr(0, length))).value_or(0);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    if (numbers[2] > 31)
        std::swap(numbers[0], numbers[2]);
    const auto upTo = [](int number, int most) { return number <= most ? number : 0; };
    return {static_cast<std::uint16_t>(upTo(numbers[0], 9999)),
            static_cast<std::uint8_t>(upTo(numbers[1], 12)), static_cast<std::uint8_t>(upTo(numbers[2], 31))};
}

} // namespace adoube

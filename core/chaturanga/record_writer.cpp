#include "chaturanga/record.h"
#include "pgn/line_wrapper.h"
#include "pgn/tag_pair.h"

namespace adoube::chaturanga {
namespace {

void writeLine(LineWrapper& out, const Position& start, const Line& line) {
    out.addComment(line.comment);
    const Position* before = &start;
    for (std::optional<int> round; const RecordedTurn& recorded : line.turns) {
        std::string word = toText(*before, recorded.turn);
        if (const int number = before->setup().round; round != number) {
            word.insert(0, std::to_string(number) + (round || before->turn() == Army::Red ? ". " : "... "));
            round = number;
        }
        out.addWord(word);
        for (const Nag nag : recorded.nags)
            out.addWord('$' + std::to_string(indexOf(nag)));
        out.addComment(recorded.comment);
        for (const Line& variation : recorded.variations) {
            out.openVariation();
            writeLine(out, *before, variation);
            out.closeVariation();
        }
        before = &recorded.after;
    }
}

} // namespace

std::string toText(const Position& before, const Turn& turn) {
    const std::string move = turn.move ? toText(before, *turn.move) : "--";
    return turn.thrown ? std::to_string(indexOf(*turn.thrown)) + ':' + move : move;
}

std::string toText(const Position& before, const Line& line) {
    LineWrapper out(std::string::npos);
    writeLine(out, before, line);
    return std::move(out).text();
}

std::string writeRecord(const Game& game) {
    constexpr std::size_t width = 79;
    const std::string_view result =
        resultMarker(resultMarkedBy(game.tags.value("Result")).value_or(Result::Unfinished));
    Tags tags;
    tags.set("Variant", "Four-handed chaturanga");
    for (const Army army : allArmies)
        tags.set(playerTagOf(army), "?");
    tags.set("Result", result);
    for (const Tag& tag : game.tags)
        tags.set(tag.name, tag.name == "Result" ? result : tag.value);
    if (game.start != Position())
        tags.set("Position", toText(game.start));
    tags.set("AdoubeChaturanga", "1");

    std::string text;
    for (const Tag& tag : tags)
        text += writeTag(tag);
    LineWrapper moves(width);
    writeLine(moves, game.start, game.mainLine);
    moves.addWord(result);
    return text + '\n' + std::move(moves).text() + '\n';
}

} // namespace adoube::chaturanga

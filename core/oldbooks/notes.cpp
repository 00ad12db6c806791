#include "oldbooks/notes.h"

#include "notation/ascii.h"
#include "oldbooks/prose.h"
#include "pgn/comment_text.h"

#include <algorithm>
#include <utility>

namespace adoube::oldbooks {
namespace {

constexpr std::string_view footnoteLabel = "[Footnote ";
/// A footnote's mark must end within this many bytes after its move.
constexpr std::size_t maxMarkDistance = 8;

/// Whether a line is a diagram, a diagram's file letters, the column headings or a separator.
bool isLayoutLine(std::string_view line) {
    if (isDiagramLine(line))
        return true;
    const auto words = firstSentence(line.substr(0, 40)).words;
    const bool isFileLetters = words.size() == 8 && words.front() == "a" && words.back() == "h";
    std::string letters = ascii::lowered(line);
    std::erase_if(letters, [](char c) { return !ascii::isLetter(c); });
    return isFileLetters || isOneOf(letters, "whiteblack whiteblackwhiteblack") ||
           (!line.empty() && line.find_first_not_of(" \t-_*+=.,;|/\"") == std::string_view::npos);
}

std::string_view withoutBrackets(std::string_view paragraph) {
    const std::size_t kind =
        paragraph.empty() ? std::string_view::npos : std::string_view("([{").find(paragraph.front());
    if (kind == std::string_view::npos || paragraph.starts_with(footnoteLabel) ||
        paragraph.starts_with("[%") || paragraph.find(")]}"[kind]) + 1 != paragraph.size())
        return paragraph;
    paragraph.remove_suffix(1);
    return ascii::trimmed(paragraph.substr(paragraph.starts_with(noteLabel) ? noteLabel.size() : 1));
}

} // namespace

bool isDiagramLine(std::string_view line) {
    line = ascii::trimmed(line);
    return std::ranges::count(line, '|') > 3 || line.starts_with("[Illustration") ||
           line.starts_with("[Diagram") ||
           (line.size() < 20 && (line.starts_with("Diag") || line.starts_with("DIAG")));
}

std::vector<TextSpan> paragraphsOutsideNotes(std::string_view text, TextSpan within) {
    std::vector<TextSpan> paragraphs = paragraphsIn(text, within);
    std::erase_if(paragraphs, [&](TextSpan paragraph) {
        const std::string_view content = ascii::trimmed(paragraph.of(text));
        return (content.starts_with(noteLabel) || content.starts_with(footnoteLabel)) &&
               content.ends_with(']');
    });
    return paragraphs;
}

std::vector<TextSpan> linesOutsideNotes(std::string_view text, TextSpan within) {
    std::vector<TextSpan> lines;
    for (const TextSpan paragraph : paragraphsOutsideNotes(text, within))
        std::ranges::copy(linesIn(text, paragraph), std::back_inserter(lines));
    return lines;
}

std::string notesOf(std::string_view text, TextSpan within) {
    std::string notes;
    for (const TextSpan paragraph : paragraphsIn(text, within)) {
        std::string joined;
        for (const TextSpan line : linesIn(text, paragraph)) {
            if (!isLayoutLine(line.of(text)))
                joined.append(line.of(text)) += ' ';
        }
        const std::string plain = plainProse(joined);
        const std::size_t start = std::min(plain.find_first_not_of(" .,;:|"), plain.size());
        appendParagraph(notes, withoutBrackets(std::string_view(plain).substr(start)));
    }
    return notes;
}

void placeFootnotes(std::string_view text, ScoreReading& reading) {
    Game& game = reading.game;
    const std::vector<NodeId> line = game.mainLine();
    if (line.empty() || game.notes(line.back()).after.find(footnoteLabel) == std::string::npos)
        return;
    std::map<std::string_view, NodeId> marked;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const TextSpan phrase = reading.phrases[ply];
        const std::string_view near =
            text.substr(phrase.begin, phrase.empty() ? 0 : phrase.end - phrase.begin + maxMarkDistance);
        const std::size_t open = near.find('[');
        if (const std::size_t close = near.find(']', open); close != std::string_view::npos)
            marked.emplace(near.substr(open + 1, close - open - 1), line[ply]);
    }
    const std::string last = std::exchange(game.notes(line.back()).after, {});
    NodeId owner = line.back();
    for (std::string_view paragraph : ascii::split(last, '\n')) {
        const std::size_t colon = paragraph.find(':');
        if (paragraph.starts_with(footnoteLabel) && colon != std::string_view::npos) {
            const auto found =
                marked.find(paragraph.substr(footnoteLabel.size(), colon - footnoteLabel.size()));
            owner = found == marked.end() ? line.back() : found->second;
            paragraph = ascii::trimmed(paragraph.substr(colon + 1));
        }
        const bool closes = paragraph.ends_with(']') &&
                            std::ranges::count(paragraph, ']') > std::ranges::count(paragraph, '[');
        appendParagraph(game.notes(owner).after,
                        ascii::trimmed(paragraph.substr(0, paragraph.size() - (closes ? 1 : 0))));
        owner = closes ? line.back() : owner;
    }
}

} // namespace adoube::oldbooks

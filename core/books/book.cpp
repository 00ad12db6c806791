#include "books/book.h"

#include "books/chain.h"
#include "books/heading.h"
#include "books/notes.h"
#include "books/sentence.h"
#include "notation/ascii.h"

#include <algorithm>

namespace adoube {
namespace books {
namespace {

/// A row of stars, or the title of a game or a chapter.
bool endsNotes(std::string_view paragraph) {
    paragraph = ascii::trimmed(paragraph);
    if (paragraph.find_first_not_of("* \t") == std::string_view::npos ||
        isGameTitle(paragraph.substr(0, paragraph.find_first_of("\r\n"))))
        return true;
    return !isDiagramLine(paragraph) && std::ranges::none_of(paragraph, ascii::isLower) &&
           std::ranges::count_if(paragraph, ascii::isUpper) > 12 &&
           closingOf(paragraph).verdict == Closing::Verdict::None &&
           paragraph.find("WHITE") == std::string_view::npos;
}

std::size_t endOfNotes(std::string_view text, TextSpan after) {
    std::size_t end = after.begin;
    for (const TextSpan paragraph : paragraphsIn(text, after)) {
        if (paragraph.begin > after.begin && endsNotes(paragraph.of(text)))
            break;
        end = paragraph.end;
    }
    return end;
}

bool beginsElsewhere(std::string_view score) {
    const std::vector<Doubt> doubts = readScore(score).doubts;
    return std::ranges::find(doubts, DoubtKind::UnknownStart, &Doubt::kind) != doubts.end();
}

} // namespace
} // namespace books

std::vector<TextSpan> cutBook(std::string_view utf8) {
    using namespace books;
    const Page page(utf8);
    const std::vector<Passage> passages = passagesOf(page);
    std::vector<TextSpan> scores;
    for (const Chain& chain : chainsOf(passages)) {
        const std::size_t first = passages[chain.links.front().passage].span.begin;
        const std::size_t previousEnd = scores.empty() ? 0 : scores.back().end;
        if (first < previousEnd)
            continue;
        const std::size_t begin = headingBegin(utf8, {previousEnd, first});
        if (!scores.empty())
            scores.back().end = endOfNotes(utf8, {previousEnd, begin});
        scores.push_back({begin, passages[chain.links.back().passage].span.end});
    }
    if (!scores.empty())
        scores.back().end = endOfNotes(utf8, {scores.back().end, utf8.size()});
    if (scores.size() < 2)
        return scores;
    std::vector<TextSpan> games = scores;
    std::erase_if(games, [&](TextSpan score) { return beginsElsewhere(score.of(utf8)); });
    return games.empty() ? scores : games;
}

} // namespace adoube

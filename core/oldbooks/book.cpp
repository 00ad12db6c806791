#include "oldbooks/book.h"

#include "notation/ascii.h"
#include "oldbooks/chain.h"
#include "oldbooks/heading.h"
#include "oldbooks/notes.h"
#include "oldbooks/sentence.h"
#include "rules/legal_moves.h"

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

std::vector<TextSpan> scoresIn(std::string_view utf8) {
    const Page page(utf8);
    const std::vector<Passage> passages = passagesOf(page);
    std::vector<TextSpan> scores;
    const std::vector<Chain> chains = chainsOf(passages);
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const Chain& chain = chains[i];
        const std::size_t first = passages[chain.links.front().passage].span.begin;
        const std::size_t previousEnd = scores.empty() ? 0 : scores.back().end;
        if (first < previousEnd)
            continue;
        const std::size_t begin = headingBegin(utf8, {previousEnd, first});
        if (!scores.empty())
            scores.back().end = endOfNotes(utf8, {previousEnd, begin});
        // Moves that do not join the game stay with it, so that they are reported.
        const auto left = leftOver(
            passages, chain, i + 1 < chains.size() ? chains[i + 1].links.front().passage : passages.size());
        scores.push_back(
            {begin, passages[left && chain.isTabular ? *left : chain.links.back().passage].span.end});
    }
    if (!scores.empty())
        scores.back().end = endOfNotes(utf8, {scores.back().end, utf8.size()});
    return scores;
}

using LinesByNumber = std::map<std::string, std::vector<Move>, std::less<>>;

std::vector<Move> openingFor(std::string_view score, const LinesByNumber& earlier) {
    for (const TextSpan line : linesBesideNotes(score, {0, score.size()})) {
        if (const auto found = earlier.find(gameReferredTo(line.of(score))); found != earlier.end())
            return found->second;
    }
    return {};
}

} // namespace
} // namespace books

std::vector<BookGame> cutBook(std::string_view utf8) {
    const std::vector<TextSpan> scores = books::scoresIn(utf8);
    std::vector<BookGame> games;
    books::LinesByNumber lines;
    for (const TextSpan score : scores.size() > 1 ? scores : std::vector<TextSpan>()) {
        BookGame found{score, books::openingFor(score.of(utf8), lines)};
        const ScoreReading reading = readScore(score.of(utf8), {}, gameOf(found.opening));
        const std::string number(reading.game.tags().value("Round"));
        if (!number.empty() && reading.game.start() == Position()) {
            lines[number].clear();
            for (const NodeId id : reading.game.mainLine())
                lines[number].push_back(reading.game.move(id));
        }
        if (!number.empty() ||
            std::ranges::find(reading.doubts, DoubtKind::UnknownStart, &Doubt::kind) == reading.doubts.end())
            games.push_back(std::move(found));
    }
    for (const TextSpan score : games.empty() ? scores : std::vector<TextSpan>())
        games.push_back({score});
    return games;
}

Game gameOf(std::span<const Move> opening) {
    Game game;
    NodeId last = NodeId::Root;
    for (const Move move : opening) {
        if (!isLegal(game.position(last), move))
            break;
        last = game.add(last, move);
    }
    return game;
}

} // namespace adoube

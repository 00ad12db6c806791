#include "oldbooks/cell.h"

#include "notation/ascii.h"
#include "oldbooks/closing.h"

#include <algorithm>

namespace adoube::books {
namespace {

constexpr std::size_t longestPhrase = 40;
constexpr std::size_t longestIllegible = 12;
constexpr std::size_t widestColumn = 40;

std::optional<descriptive::PhraseMatch> phraseAt(const Page& page, std::size_t begin,
                                                 std::size_t length = longestPhrase) {
    if (!page.from(begin).at(Term::Man, Term::The, Term::Castles, Term::Nought, Term::Same, Term::Moves,
                             Term::Anything, Term::Passes, Term::Own, Term::Doubled, Term::Epithet))
        return std::nullopt;
    const auto match = descriptive::leadingPhrase(page.words(begin, begin + length));
    for (std::size_t i = 1; match && i < match->length; ++i) {
        if (page[begin + i].startsParagraph())
            return descriptive::leadingPhrase(page.words(begin, begin + i));
    }
    return match;
}

bool isBoundary(const Page& page, std::size_t index) {
    return page[index].gap > 0 || page[index - 1].hasStop ||
           page.from(index).at(Term::Pause, Term::Open, Term::Close, Term::Dots, Term::Slash);
}

/// Whether the gap before `index` parts two columns. Scanned text may have two blanks between all its words.
bool partsColumns(const Page& page, std::size_t begin, std::size_t index) {
    int widest = 1;
    for (const Word& word : page.words(begin + 1, index))
        widest = word.startsLine() ? widest : std::max(widest, word.gap);
    return page[index].gap > widest && !page[index].startsLine() &&
           !page.from(index).at(Term::Check, Term::CheckKind, Term::Mate, Term::Open, Term::Glyph, Term::In,
                                Term::Ordinal, Term::Square);
}

/// "W." or "B.", where the second cannot be the bishop.
std::optional<Color> sideInitialAt(const Page& page, std::size_t index) {
    const Word& next = page[index + 1];
    if (page.spelling(index) == "W.")
        return Color::White;
    const bool beginsMove = next.term == Term::The || (next.term == Term::Man && next.role != Role::Pawn);
    return page.spelling(index) == "B." && beginsMove ? std::optional(Color::Black) : std::nullopt;
}

struct Cut {
    std::size_t end = 0;
    Phrase phrase;
};

class CellCutter {
public:
    CellCutter(const Page& page, std::size_t begin, std::optional<int> number)
        : page_(page), begin_(begin), number_(number) {}

    /// The likeliest first.
    std::vector<Cut> cuts() const {
        std::vector<Cut> all = possibleCuts();
        for (const Cut& cut : all) {
            if (partsColumns(page_, begin_, cut.end) ||
                (page_[cut.end].startsLine() && opensNextRow(cut.end)))
                return {cut};
        }
        std::ranges::reverse(all);
        const auto clean =
            std::ranges::find_if(all, [&](const Cut& cut) { return endsCleanly(page_, cut.end); });
        if (clean != all.end()) {
            // "B takes Q Kt P takes B" parts in two ways.
            const auto shorter = std::next(clean);
            if (shorter != all.end() && page_[shorter->end - 1].term != Term::Takes &&
                page_[clean->end].gap == 1 && phraseAt(page_, clean->end) && phraseAt(page_, shorter->end))
                return {*clean, *shorter};
            return {*clean};
        }
        const auto atLineEnd = std::ranges::find_if(all, [&](const Cut& cut) {
            return page_[cut.end].startsLine() && page_[cut.end].term == Term::Man;
        });
        if (atLineEnd != all.end())
            return {*atLineEnd};
        all.resize(std::min<std::size_t>(all.size(), 1));
        return all;
    }

    /// The end of something that is shaped like a move, and is longer than `legibleEnd`.
    std::optional<std::size_t> illegibleEnd(std::size_t legibleEnd) const {
        for (std::size_t end = std::max(begin_, legibleEnd) + 1; end <= begin_ + longestIllegible; ++end) {
            const bool endsColumn = page_[end].startsLine() || partsColumns(page_, begin_, end);
            if ((endsColumn || (isBoundary(page_, end) && endsCleanly(page_, end))) && looksLikeAMove(end))
                return end;
            // Whatever stands in White's column, before a move of Black's, is a move.
            if (endsColumn && !page_[end].startsLine() && page_[begin_ - 1].startsLine() &&
                page_[begin_ - 1].term == Term::Number && !page_[begin_].startsLine() &&
                phraseAt(page_, leadAt(page_, end).end) &&
                page_[end].begin - page_[begin_].begin < widestColumn)
                return end;
            // A lost sign leaves a wide gap after the man.
            if (endsColumn && (end > begin_ + 1 || page_[end].gap > 2))
                break;
        }
        return std::nullopt;
    }

private:
    /// From the shortest.
    std::vector<Cut> possibleCuts() const {
        std::vector<Cut> found;
        const auto longest = phraseAt(page_, begin_);
        for (std::size_t length = 1; longest && length <= longest->length; ++length) {
            if (!isBoundary(page_, begin_ + length))
                continue;
            const auto match = length == longest->length ? longest : phraseAt(page_, begin_, length);
            if (match && match->length == length)
                found.push_back({begin_ + length, match->phrase});
        }
        return found;
    }

    /// At the start of a line a small number may also be the rank of a square that was wrapped.
    bool opensNextRow(std::size_t index) const {
        const Lead lead = leadAt(page_, index);
        const bool continuesLeftColumn = lead.number && numberOpeningLine(index - 1) == *lead.number - 1;
        if (lead.number && number_ && *lead.number != *number_ && *lead.number != *number_ + 1 &&
            !continuesLeftColumn)
            return false;
        const bool isRank = lead.number && number_ == lead.number && !page_[index].hasStop;
        return !isRank && (lead.number || page_[index - 1].term != Term::Takes) &&
               phraseAt(page_, lead.end) && (lead.number || lead.side || !page_[index - 1].isPossessive);
    }

    std::optional<int> numberOpeningLine(std::size_t index) const {
        for (std::size_t back = 0; back <= std::min(index, 3 * longestPhrase); ++back) {
            if (page_[index - back].startsLine())
                return leadAt(page_, index - back).number;
        }
        return std::nullopt;
    }

    bool looksLikeAMove(std::size_t end) const {
        int pieces = 0;
        int strangers = 0;
        bool hasLongStranger = false;
        bool hasVerb = false;
        bool hasRank = false;
        for (std::size_t i = begin_; i < end; ++i) {
            const Cursor word = page_.from(i);
            pieces += word.at(Term::Man, Term::Nought) ? 1 : 0;
            hasVerb = hasVerb || word.at(Term::To, Term::Takes, Term::Dash);
            hasRank = hasRank || word.at(Term::Number, Term::Ordinal, Term::Square);
            if (word.at(Term::And, Term::Or, Term::Of, Term::With, Term::End, Term::Rule))
                return false;
            if (word.at(Term::Other)) {
                ++strangers;
                hasLongStranger = hasLongStranger || page_.spelling(i).size() > 4;
            }
        }
        const Cursor first = page_.from(begin_);
        const bool isStrayDigit = first.at(Term::Number) && !first.peek().hasStop && first.peek(1).gap == 0;
        if (first.peek().startsLine() || (!isStrayDigit && !first.at(Term::Man, Term::Other, Term::Nought,
                                                                     Term::Dash, Term::Takes, Term::To)))
            return false;
        const bool isOneWord =
            std::ranges::all_of(page_.words(begin_ + 1, end), [](const Word& word) { return word.gap == 0; });
        if (isOneWord && !hasLongStranger && strangers == 1 &&
            ascii::isUpper(page_.spelling(begin_).front()) &&
            (hasRank || hasVerb || page_.spelling(begin_).find('x') != std::string_view::npos))
            return true;
        if (hasLongStranger)
            return strangers == 1 && pieces >= 2 && hasVerb && page_[end - 1].hasStop;
        return strangers <= 1 && pieces > 0 && (hasVerb || hasRank) &&
               (pieces > 1 || (hasVerb && end - begin_ <= 5));
    }

    const Page& page_;
    std::size_t begin_;
    std::optional<int> number_;
};

} // namespace

Lead leadAt(const Page& page, std::size_t index) {
    Lead lead;
    Cursor cursor = page.from(index);
    const auto takeDots = [&] {
        while (!cursor.peek().startsParagraph() || cursor.index() == index) {
            const bool isDashForAMove = cursor.at(Term::Dash) && lead.number && cursor.peek(1).gap > 0 &&
                                        phraseAt(page, cursor.index() + 1);
            if (!cursor.at(Term::Dots, Term::Rule) && !isDashForAMove)
                break;
            cursor.next();
            cursor.take(Term::Pause);
            lead.side = Color::Black;
        }
    };
    if (cursor.at(Term::Dots))
        takeDots();
    if (cursor.at(Term::Number) && (cursor.index() == index || !cursor.peek().startsLine())) {
        lead.number = cursor.next().value;
        // The comma is that of a spreadsheet's row.
        if (const auto sign = page.spelling(cursor.index());
            sign == "." || sign == ")" || sign == ":" || (cursor.at(Term::Pause) && cursor.peek(1).gap == 0))
            cursor.next();
        takeDots();
        if (lead.side && cursor.peek().value == lead.number && !cursor.peek().startsLine())
            cursor.take(Term::Number);
    }
    if (cursor.at(Term::White, Term::Black) &&
        (cursor.peek().hasStop || cursor.peek(1).term == Term::Pause)) {
        lead.side = cursor.next().term == Term::White ? Color::White : Color::Black;
        cursor.skip(Term::Pause, Term::Dash);
    } else if (const auto side = lead.number || cursor.peek().startsLine()
                                     ? sideInitialAt(page, cursor.index())
                                     : std::nullopt) {
        lead.side = side;
        cursor.next();
    }
    lead.end = cursor.index();
    return lead;
}

std::optional<Cell> cellAt(const Page& page, std::size_t index, const Cell* previous) {
    Cell cell{.begin = index, .lead = leadAt(page, index)};
    const std::size_t begin = cell.lead.end;
    if ((begin > index && page[begin].startsParagraph()) || isResultMarkerAt(page, index))
        return std::nullopt;
    // In a numbered cell, "Mates." is all that some books say of the last move.
    if (cell.lead.number && page.spelling(begin) == "Mates." && page[begin + 1].startsLine())
        return Cell{index, cell.lead, begin + 1, {{.check = descriptive::CheckMark::Mate}}};
    const CellCutter cutter(page, begin,
                            cell.lead.number || !previous ? cell.lead.number : previous->lead.number);
    const std::vector<Cut> cuts = cutter.cuts();
    cell.end = cuts.empty() ? begin : cuts.front().end;
    for (const Cut& cut : cuts)
        cell.readings.push_back(cut.phrase);

    // In "R-K Z" the legible part would pass for a move to the first rank.
    const bool mayGoOn = cuts.empty() || (page[cell.end].gap <= 1 && !endsCleanly(page, cell.end) &&
                                          page.from(cell.end - 1).at(Term::Man, Term::Takes) &&
                                          !ascii::isLower(page.spelling(cell.end).front()));
    const bool isInPlace = cell.lead.number.has_value() || (previous != nullptr && !page[index].startsLine());
    if (const auto end = mayGoOn && isInPlace && !isClosingAt(page, begin) ? cutter.illegibleEnd(cell.end)
                                                                           : std::nullopt) {
        cell.end = *end;
        cell.readings.clear();
    }
    if (cell.isBlank())
        return std::nullopt;
    if (previous && previous->readings.size() > 1 && previous->end == index) {
        const std::size_t earlier = CellCutter(page, previous->lead.end, std::nullopt).cuts().back().end;
        if (const auto longer = earlier < index ? phraseAt(page, earlier, cell.end - earlier) : std::nullopt)
            cell.readings.push_back(longer->phrase);
    }
    return cell;
}

std::size_t afterAsides(const Page& page, std::size_t index) {
    while (!page[index].startsParagraph()) {
        const bool isLoneDash = page[index].term == Term::Dash && page[index - 1].hasStop;
        if (page.from(index).at(Term::Pause, Term::Slash, Term::Glyph) || isLoneDash)
            ++index;
        else if (const auto after = page[index].term == Term::Open ? page.afterBracket(index) : std::nullopt)
            index = *after;
        else
            break;
    }
    return index;
}

bool endsCleanly(const Page& page, std::size_t index) {
    const std::size_t next = afterAsides(page, index);
    if (page[next].startsParagraph() || isClosingAt(page, next))
        return true;
    const Lead lead = leadAt(page, next);
    return phraseAt(page, lead.end) ||
           (page[next].startsLine() && (lead.number || page[next - 1].hasStop || next > index));
}

TextSpan spanOfWords(const Page& page, std::size_t begin, std::size_t end) {
    if (begin == end)
        return {};
    std::size_t last = begin;
    while (last + 1 < end && page[last + 1].begin >= page[last].end &&
           (page[last + 1].startsLine() || page[last + 1].column > page[last].column))
        ++last;
    return {page[begin].begin, page[last].end};
}

} // namespace adoube::books

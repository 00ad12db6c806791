#include "oldbooks/passage.h"

#include "notation/ascii.h"
#include "oldbooks/columns.h"
#include "oldbooks/heading.h"
#include "oldbooks/notes.h"
#include "oldbooks/run.h"

#include <algorithm>

namespace adoube::books {
namespace {

/// A line that ends further left than this is a heading or the end of a paragraph.
constexpr int shortLine = 45;

bool opensSentence(const Page& page, std::size_t index) {
    const Word& word = page[index];
    if (word.startsParagraph() || (word.gap > 2 && !word.startsLine()))
        return true;
    const Word& before = page[index - 1];
    const std::string_view sign = page.spelling(index - 1);
    const bool isAfterStop = (before.hasStop && before.term != Term::Number && before.term != Term::Man) ||
                             sign == "." || sign == ":" || before.term == Term::Glyph ||
                             before.term == Term::Close ||
                             (before.term == Term::Dash && page[index - 2].term == Term::Pause);
    return isAfterStop || (word.startsLine() && (leadAt(page, index).side || before.column < shortLine ||
                                                 before.hasStop || word.column > 3));
}

bool statesStart(std::string_view line) {
    return !fenIn(line).empty() || !gameReferredTo(line).empty();
}

/// Cuts one run into passages where its numbers break, or where a note and a row meet.
class RunDivider {
public:
    RunDivider(const Page& page, std::vector<Cell> cells, std::vector<Passage>& passages)
        : page_(page),
          cells_(std::move(cells)),
          passages_(passages),
          end_(cells_.back().end),
          whole_(spanOfCells(0, cells_.size())),
          opens_(opensSentence(page, cells_.front().begin)),
          hasColumns_(joinColumns(page, cells_)) {}

    void run() {
        const std::size_t noteBegin = beginningOfNote();
        for (std::size_t begin = 0; begin < cells_.size();) {
            Passage passage;
            opens_ = opens_ || isRow(begin);
            const std::size_t end = number(passage, begin, begin < noteBegin ? noteBegin : cells_.size());
            describe(passage, begin, end);
            for (std::size_t i = begin; i < end; ++i)
                passage.cells.push_back(cells_[i]);
            passages_.push_back(std::move(passage));
            begin = end;
        }
    }

private:
    bool startsLine(std::size_t cell) const { return page_[cells_[cell].begin].startsLine(); }

    TextSpan spanOfCells(std::size_t begin, std::size_t end) const {
        TextSpan span{page_.text().size(), 0};
        for (std::size_t i = begin; i < end; ++i) {
            for (const Word& word : page_.words(cells_[i].begin, cells_[i].end))
                span = {std::min(span.begin, word.begin), std::max(span.end, word.end)};
        }
        return span;
    }

    /// Whether a line begins here that is set as a row of a table, and is not the wrapped line of a note.
    bool isRow(std::size_t cell) const {
        if (!startsLine(cell) || !cells_[cell].lead.number)
            return false;
        const bool hasReply = cell + 1 < cells_.size() && !startsLine(cell + 1);
        if (hasReply && page_[cells_[cell + 1].begin].gap > 2)
            return true;
        const Cell& last = cells_[hasReply ? cell + 1 : cell];
        const std::size_t first = cells_[cell].begin;
        const bool isAfterSentence =
            first == 0 || page_[first - 1].hasStop || page_.spelling(first - 1) == ".";
        const Word& lastWord = page_[last.end - 1];
        const bool stopsShort = lastWord.column < shortLine && !lastWord.hasStop;
        return (page_[last.end].startsLine() ||
                (page_[last.end].term == Term::Other && isClosingAt(page_, last.end))) &&
               page_[cells_[cell].end].term != Term::Pause &&
               (isAfterSentence || stopsShort || page_[first].column > 3);
    }

    /// Whether the run is the subject of a sentence: "12. B-K2 was better".
    bool isSpokenOf() const {
        const std::size_t next = afterAsides(page_, end_);
        const bool endsShortLine = page_[next].startsLine() && page_[next - 1].column < shortLine;
        if (page_[next].startsParagraph() || endsShortLine || isClosingAt(page_, next) ||
            (page_[next].gap > 2 && !page_[next].startsLine()))
            return false;
        return ascii::isLower(page_.spelling(next).front()) &&
               !page_.from(next).at(Term::And, Term::With, Term::Or) &&
               !page_.spelling(next).starts_with("etc");
    }

    /// Without an empty line, a note that begins with a move looks like the last row.
    std::size_t beginningOfNote() const {
        std::size_t last = cells_.size() - 1;
        while (last > 0 && !startsLine(last))
            --last;
        const bool followsRow = last > 0 && (isRow(last - 1) || (last > 1 && isRow(last - 2)));
        return !hasColumns_ && followsRow && isSpokenOf() && !isRow(last) ? last : cells_.size();
    }

    /// Returns where the numbers stop following one another.
    std::size_t number(Passage& passage, std::size_t begin, std::size_t limit) const {
        for (std::size_t i = begin; i < limit; ++i) {
            const Lead& lead = cells_[i].lead;
            const int count = static_cast<int>(i - begin);
            if (i > begin && !opens_ && isRow(i))
                return i;
            if (!lead.number)
                continue;
            const int printed = 2 * (*lead.number - 1) + (lead.side == Color::Black ? 1 : 0);
            if (!passage.firstPly) {
                if (printed < count || count > 2)
                    return i;
                passage.firstPly = printed - count;
                continue;
            }
            const int expected = *passage.firstPly + count;
            // Black's move may repeat the number, but then no move without one follows it.
            const bool hasReply = i + 1 < cells_.size() && !cells_[i + 1].lead.number && !startsLine(i + 1);
            if (printed == expected ||
                (printed + 1 == expected && expected % 2 == 1 && !lead.side && !hasReply))
                continue;
            return i;
        }
        return limit;
    }

    void describe(Passage& passage, std::size_t begin, std::size_t end) const {
        const Cell& first = cells_[begin];
        const bool isLast = end == cells_.size();
        passage.span = hasColumns_ ? whole_ : spanOfCells(begin, end);
        passage.followsAtOnce =
            begin > 0 ||
            (!passages_.empty() && afterAsides(page_, passages_.back().cells.back().end) == first.begin);
        passage.mayBeBlacks =
            end == begin + 1 && first.lead.number && !first.lead.side &&
            (page_[first.lead.end].gap > 4 || page_[first.begin].column > 15 || !startsLine(begin) ||
             (!isLast && cells_[end].lead.number == *first.lead.number + 1));
        passage.isTabular = hasColumns_ || isTabular(begin, end);
        if (isLast) {
            const auto& remarks = cells_.back().remarks;
            passage.closing =
                closingOf(page_.text().substr(remarks.empty() ? whole_.end : remarks.back().begin));
        }
        const std::size_t next = afterAsides(page_, end_);
        const bool endsLine =
            !isLast || page_[next].startsLine() || isClosingAt(page_, next) || page_[next].gap > 2;
        const bool isLong = end - begin > 4 || (end - begin > 1 && isRow(begin));
        if (!opens_ || (isLast && isSpokenOf() && !isLong && !isRow(begin)))
            passage.standing = Standing::Quoted;
        else if ((endsLine || (isLong && passage.isTabular)) && (begin > 0 || page_[first.begin].gap > 2))
            passage.standing = Standing::Displayed;
        else
            passage.standing = Standing::Leading;
    }

    bool isTabular(std::size_t begin, std::size_t end) const {
        std::optional<int> number = cells_[begin].lead.number;
        for (std::size_t i = begin + 1; i < end; ++i) {
            const auto printed = cells_[i].lead.number;
            if (printed && printed != number && page_[cells_[i].begin].gap <= 2)
                return false;
            number = printed ? printed : number;
        }
        // A single row shows what it is by its comma, or by beginning in the middle of a line.
        return end - begin > 2 ||
               ((begin > 0 || page_[cells_[begin].begin].gap > 2) &&
                (end - begin == 1 || page_.spelling(cells_[begin].end) != "," || isRow(begin)));
    }

    const Page& page_;
    std::vector<Cell> cells_;
    std::vector<Passage>& passages_;
    std::size_t end_;
    TextSpan whole_;
    bool opens_;
    bool hasColumns_;
};

} // namespace

std::vector<Passage> passagesOf(const Page& page) {
    std::vector<Passage> passages;
    for (std::size_t index = 0; index < page.size();) {
        if (const auto after = page[index].term == Term::Open ? page.afterBracket(index) : std::nullopt) {
            index = *after;
            continue;
        }
        const bool mayBegin = page[index].gap > 0 || page[index - 1].hasStop ||
                              page.from(index - 1).at(Term::Pause, Term::Close, Term::Other) ||
                              (page[index].term == Term::Number && page[index - 1].term == Term::Dash);
        std::vector<Cell> cells = mayBegin ? runAt(page, index) : std::vector<Cell>();
        index = cells.empty() ? index + 1 : cells.back().end;
        if (!cells.empty())
            RunDivider(page, std::move(cells), passages).run();
    }
    std::size_t gapBegin = 0;
    for (Passage& passage : passages) {
        if (passage.standing == Standing::Quoted || gapBegin > passage.span.begin)
            continue;
        passage.followsPosition =
            std::ranges::any_of(linesBesideNotes(page.text(), {gapBegin, passage.span.begin}),
                                [&](TextSpan line) { return statesStart(line.of(page.text())); });
        gapBegin = passage.span.end;
    }
    return passages;
}

} // namespace adoube::books

#include "oldbooks/sheet.h"

#include "oldbooks/notes.h"
#include "oldbooks/sentence.h"
#include "pgn/comment_text.h"
#include "pgn/glyphs.h"

#include <algorithm>

namespace adoube::books {
namespace {

PrintedPly plyOf(const Page& page, const Cell& cell) {
    PrintedPly ply{.readings = cell.readings,
                   .words = page.words(cell.lead.end, cell.end),
                   .span = spanOfWords(page, cell.lead.end, cell.end),
                   .withNumber = spanOfWords(page, cell.begin, cell.end)};
    for (const Word& word : ply.words) {
        const auto glyph = word.term == Term::Glyph ? leadingGlyph(word.in(page.text())) : std::nullopt;
        if (glyph)
            ply.nag = glyph->nag;
    }
    for (const TextSpan remark : cell.remarks) {
        if (!closingOf(remark.of(page.text())).isBare)
            appendParagraph(ply.notes, notesOf(page.text(), remark));
    }
    return ply;
}

DescriptiveStyle styleOf(const Sheet& sheet) {
    int modern = 0;
    int abridged = 0;
    int spelt = 0;
    for (const PrintedPly& ply : sheet.plies) {
        for (const Word& word : ply.words) {
            if (word.term != Term::Man)
                continue;
            const std::string_view spelling = word.in(sheet.text);
            modern += spelling.starts_with('N') ? 1 : 0;
            ++(spelling.size() > 3 && spelling.find_first_of("aeio") < 4 ? spelt : abridged);
        }
    }
    if (spelt > abridged)
        return DescriptiveStyle::Prose;
    return modern > 0 ? DescriptiveStyle::Modern : DescriptiveStyle::Classic;
}

/// The words after the last move, or failing those a later line such as "And the game was drawn."
Closing closingAfter(std::string_view text, const Passage& last) {
    if (last.closing.verdict != Closing::Verdict::None)
        return last.closing;
    for (const TextSpan paragraph : paragraphsIn(text, {last.span.end, text.size()})) {
        const std::string plain = plainProse(paragraph.of(text));
        if (const Closing closing = closingOf(plain);
            closing.isBare || (plain.starts_with("And ") && closing.length == plain.size()))
            return {closing.verdict, closing.side};
    }
    return {};
}

} // namespace

Sheet sheetOf(const Page& page, std::span<const Passage> passages, const Chain& chain, int headStart) {
    Sheet sheet{page.text()};
    std::size_t readUpTo = 0;
    for (const Link& link : chain.links) {
        const Passage& passage = passages[link.passage];
        if (!sheet.plies.empty() && readUpTo < passage.span.begin)
            appendParagraph(sheet.plies.back().notes, notesOf(page.text(), {readUpTo, passage.span.begin}));
        readUpTo = std::max(readUpTo, passage.span.end);
        for (int i = 0; i < link.missing; ++i) {
            const std::size_t place = page[passage.cells.front().begin].begin;
            PrintedPly missing{.span = {place, place}};
            if (const auto ply = std::ssize(sheet.plies); ply % 2 == 1 && ply < 2 * headStart - 2)
                missing.readings.push_back({descriptive::Deed::Passes});
            sheet.plies.push_back(std::move(missing));
        }
        const std::size_t first = sheet.plies.size();
        for (const Cell& cell : std::span(passage.cells).subspan(static_cast<std::size_t>(link.repeated)))
            sheet.plies.emplace_back(plyOf(page, cell)).isFromNote = link.isFromNote;
        sheet.plies[first].isMisnumbered = link.isMisnumbered;
    }
    // A last "Plays anywhere" tells of no move.
    if (sheet.plies.size() > 1 && sheet.plies.back().readings == std::vector{Phrase()}) {
        readUpTo = sheet.plies.back().span.begin;
        sheet.plies.pop_back();
    }
    const Passage& last = passages[chain.links.back().passage];
    sheet.closing = closingAfter(page.text(), last);
    if (last.closing.isBare && last.cells.back().remarks.empty() && readUpTo == last.span.end)
        readUpTo += last.closing.length;
    appendParagraph(sheet.plies.back().notes, notesOf(page.text(), {readUpTo, page.text().size()}));
    sheet.style = styleOf(sheet);
    return sheet;
}

} // namespace adoube::books

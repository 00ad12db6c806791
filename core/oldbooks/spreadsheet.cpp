#include "oldbooks/spreadsheet.h"

#include "oldbooks/reading_order.h"
#include "oldbooks/tokenized_text.h"

#include <algorithm>
#include <utility>

namespace adoube::oldbooks {
namespace {

/// The move number and the separator with which a spreadsheet's row begins.
struct RowHead {
    int number = 0;
    std::string_view separator;
};

bool isCellQuote(std::string_view text, const Word& word) {
    return word.in(text) == "\"";
}

std::optional<RowHead> rowHeadOf(std::string_view text, Words line) {
    Cursor cursor(line, 0);
    const auto skipQuote = [&] {
        if (isCellQuote(text, cursor.peek()))
            cursor.next();
    };
    skipQuote();
    if (!cursor.at(Term::Number))
        return std::nullopt;
    const int number = cursor.next().value;
    skipQuote();
    const std::string_view separator = cursor.peek().in(text);
    // Quoted cells may be separated by tabs, which are gaps already.
    if (isCellQuote(text, line.front()) && cursor.peek().gap > 2 && !cursor.at(Term::End))
        return RowHead{number, {}};
    return separator == "," || separator == ";" ? std::optional(RowHead{number, separator}) : std::nullopt;
}

void appendRow(std::vector<Word>& out, std::string_view text, Words row, std::string_view separator) {
    std::optional<int> gap = row.front().gap;
    std::size_t separators = 0;
    std::size_t wordsInRow = 0;
    bool isQuoted = false;
    for (Word word : row) {
        if (isCellQuote(text, word)) {
            isQuoted = !isQuoted;
            if (!gap && word.gap > 0 && isQuoted)
                gap = word.gap;
        } else if (!isQuoted && word.in(text) == separator) {
            // An empty cell for White stands for the dots of a printed row.
            if (++separators == 2 && wordsInRow == 1)
                out.push_back({.term = Term::Dots,
                               .gap = 1,
                               .column = word.column,
                               .begin = word.begin,
                               .end = word.end});
            gap = separators == 1 ? 1 : gapBetweenCells;
        } else {
            word.gap = std::exchange(gap, std::nullopt).value_or(word.gap);
            out.push_back(word);
            ++wordsInRow;
        }
    }
}

} // namespace

std::vector<Word> withRowsInColumns(std::string_view text, Words words) {
    const std::vector<Words> lines = linesOf(words);
    const auto isNumbered = [&](std::size_t line, int number) {
        const auto head = line < lines.size() ? rowHeadOf(text, lines[line]) : std::nullopt;
        return head && head->number == number;
    };
    std::vector<Word> out;
    out.reserve(words.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        // A wrapped line of prose may also begin with a digit and a comma, but only rows are numbered in
        // order.
        const auto head = rowHeadOf(text, lines[i]);
        if (head && ((head->number == 1 && lines[i].front().startsParagraph()) ||
                     isNumbered(i + 1, head->number + 1) || (i > 0 && isNumbered(i - 1, head->number - 1))))
            appendRow(out, text, lines[i], head->separator);
        else
            out.insert(out.end(), lines[i].begin(), lines[i].end());
    }
    return out;
}

} // namespace adoube::oldbooks
